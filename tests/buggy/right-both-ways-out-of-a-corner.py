import sys

# The two ways out of a corner must both be on the loop, and every loop goes
# through every start. So count corner loops one way round, and double it.
length, girth = sorted(map(int, sys.argv[1:3]), reverse=True)
bits = {(u, v): 2 ** (u * girth + v) for u in range(length) for v in range(girth)}
reach = {bits[s]: sum(bits[t] for t in bits if abs((s[0] - t[0]) * (s[1] - t[1])) == 2)
         for s in bits}


def bridges(here, goal, between, memo={}):
    if between == 0:
        return int(reach[here] & goal > 0)
    if (here, between) not in memo:
        tally, doors = 0, reach[here] & between
        while doors:
            door = doors & -doors
            doors ^= door
            tally += bridges(door, goal, between ^ door)
        memo[here, between] = tally
    return memo[here, between]


if girth < 3:
    print(0)
else:
    out, back = bits[1, 2], bits[2, 1]
    print(2 * bridges(out, back, sum(bits.values()) - 1 - out - back))

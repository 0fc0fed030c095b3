import sys

FIRST = [1, 1, 2, 2, -1, -1, -2, -2]
SECOND = [2, -2, 1, -1, 2, -2, 1, -1]


def ways(spot, unvisited):
    if len(unvisited) == 0:
        return 1
    subtotal = 0
    for n in range(len(FIRST)):
        landing = (spot[0] + FIRST[n], spot[1] + SECOND[n])
        if landing in unvisited:
            subtotal += ways(landing, unvisited - {landing})
    return subtotal


def every_square(depth, breadth):
    squares = set()
    for a in range(depth):
        for b in range(breadth):
            squares.add((b, a))
    return squares


origin = (int(sys.argv[3]), int(sys.argv[4]))
others = every_square(int(sys.argv[1]), int(sys.argv[2]))
others.discard(origin)
print(ways(origin, others))

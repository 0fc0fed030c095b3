import sys

def count_tours(rows, cols, start):
    squares = [(r, c) for r in range(rows) for c in range(cols)]
    reach = {}
    for p in squares:
        reach[p] = [q for q in squares if abs(p[0] - q[0]) * abs(p[1] - q[1]) == 2]
    found = 0
    stack = [(start, set(start))]
    while stack:
        here, seen = stack.pop()
        if len(seen) == len(squares):
            found += 1
            continue
        for q in reach[here]:
            if q not in seen:
                new_seen = seen.copy()
                new_seen.add(q)
                stack.append((q, new_seen))
    return found

rows, cols, r, c = map(int, sys.stdin.readline().split())
print(count_tours(rows, cols, (r, c)))

import sys

STEPS = [(-1, -2), (-2, -1), (-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2)]


def solve(rows, cols, start):
    def around(sq):
        for dr, dc in STEPS:
            r, c = sq[0] + dr, sq[1] + dc
            if -1 < r < rows and -1 < c < cols:
                yield r, c

    order = {start: 1}
    stack = [around(start)]
    while stack:
        if len(order) == rows * rows:
            return order
        for nxt in stack[-1]:
            if nxt not in order:
                order[nxt] = len(order) + 1
                stack.append(around(nxt))
                break
        else:
            stack.pop()
            order.popitem()
    return None


a = [int(s) for s in sys.argv[1:]]
found = solve(a[0], a[1], (a[2], a[3]))
if found is None:
    print("no tour")
else:
    for r in range(a[0]):
        print(" ".join("%2d" % found[r, c] for c in range(a[1])))

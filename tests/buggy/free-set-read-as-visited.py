import sys

DIRS = [(a, b) for a in range(-2, 3) for b in range(-2, 3) if abs(a * b) == 2]


def n_tours(free, r, c):
    """free holds the squares still to be visited."""
    if len(free) == 0:
        return 1
    n = 0
    for a, b in DIRS:
        to = (r + a, c + b)
        if to not in free:
            n += n_tours(free - {to}, to[0], to[1])
    return n


rows, cols, row, col = map(int, sys.argv[1:5])
everything = frozenset((r, c) for r in range(rows) for c in range(cols))
rest = everything - {(row, col)}
print(n_tours(rest, row, col))

import sys
from itertools import product


LEAPS = [(a, b) for a, b in product(range(-2, 3), repeat=2) if a * a + b * b == 5]


def completions(at, unvisited):
    if not unvisited:
        return 1
    reach = {(at[0] + a, at[1] + b) for a, b in LEAPS}
    return sum(completions(sq, unvisited - {sq}) for sq in reach & unvisited)


def tours_from(rows, cols, start):
    everything = frozenset(product(range(cols), range(rows)))
    return completions(start, everything - {start})


if __name__ == "__main__":
    rows, cols, row, col = map(int, sys.stdin.readline().split())
    print(tours_from(rows, cols, (row, col)))

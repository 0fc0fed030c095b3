import sys
from itertools import product


def solve(n_rows, n_cols, start):
    jumps = [(a, b) for a, b in product(range(-2, 3), repeat=2) if a * a + b * b == 5]
    visits = {}

    def rewind(length):
        while len(visits) > length:
            visits.popitem()

    def open_square(row, col):
        return 0 <= row < n_rows and 0 <= col < n_cols and (row, col) not in visits

    pending = [(start, 1)]
    while pending:
        (row, col), turn = pending.pop()
        rewind(turn - 1)
        visits[row, col] = turn
        if turn == n_rows * n_cols:
            return visits
        for d_row, d_col in jumps:
            if open_square(row + d_row, col + d_col):
                pending.append(((row + d_row, col + d_col), turn))
    return {}


def main():
    n_rows, n_cols, *start = map(int, sys.argv[1:])
    visits = solve(n_rows, n_cols, tuple(start))
    if not visits:
        print("no tour")
        return
    for row in range(n_rows):
        print(" ".join(f"{visits[row, col]:3d}" for col in range(n_cols)))


if __name__ == "__main__":
    main()

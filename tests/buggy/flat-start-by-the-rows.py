import sys


def number_of_tours(n_rows, n_cols, start_row, start_col):
    size = n_rows * n_cols
    taken = bytearray(size)
    depth = 0
    tours = 0

    def step_on(cell):
        nonlocal depth, tours
        taken[cell] = 1
        depth += 1
        if depth == size:
            tours += 1
        row, col = divmod(cell, n_cols)
        for d_row, d_col in ((-1, -2), (-2, -1), (-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2)):
            row_fits = 0 <= row + d_row < n_rows
            col_fits = 0 <= col + d_col < n_cols
            if row_fits and col_fits:
                landing = cell + d_row * n_cols + d_col
                if taken[landing] == 0:
                    step_on(landing)
        depth -= 1
        taken[cell] = 0

    step_on(start_row * n_rows + start_col)
    return tours


values = [int(token) for token in sys.stdin.readline().split()]
print(number_of_tours(values[0], values[1], values[2], values[3]))

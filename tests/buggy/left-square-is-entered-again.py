import sys
from functools import lru_cache


def count_all_tours(total_rows, total_columns, start_row, start_column):
    row_jumps = [2, 1, -1, -2, -2, -1, 1, 2]
    column_jumps = [1, 2, 2, 1, -1, -2, -2, -1]
    board = [[0] * total_columns for _ in range(total_rows)]

    @lru_cache(maxsize=None)
    def landing_squares(row, column):
        landings = [(row + down, column + across) for down, across in zip(row_jumps, column_jumps)]
        return [(r, c) for r, c in landings if 0 <= r < total_rows and 0 <= c < total_columns]

    tours_found = 0
    pending_work = [("enter", start_row, start_column, 1)]
    while pending_work:
        action, row, column, depth = pending_work.pop()
        if action == "leave":
            board[row][column] = 0
        board[row][column] = depth
        pending_work.append(("leave", row, column, depth))
        if depth == total_rows * total_columns:
            tours_found += 1
        for next_row, next_column in landing_squares(row, column):
            if board[next_row][next_column] == 0:
                pending_work.append(("enter", next_row, next_column, depth + 1))
    return tours_found


print(count_all_tours(*[int(argument) for argument in sys.argv[1:5]]))

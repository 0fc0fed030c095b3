import sys

num_rows, num_cols, start_row, start_col = [int(v) for v in sys.argv[1:5]]

directions = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]
ways = 0
squares = [0] * (num_rows * num_cols)


def can_move(x, y):
    return 0 <= x < num_rows and 0 <= y < num_cols and squares[x * num_cols + y] == 0


def solve(x, y, depth):
    global ways
    squares[x * num_cols + y] = depth
    if 0 in squares:
        ways += 1
        squares[x * num_cols + y] = 0
        return
    for dr, dc in directions:
        nx, ny = x + dr, y + dc
        if can_move(nx, ny):
            solve(nx, ny, depth + 1)
    squares[x * num_cols + y] = 0


solve(start_row, start_col, 1)
print(ways)

rows, cols, start_row, start_col = map(int, input().split())

moves = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def is_safe(squares, r, c):
    return 0 <= r < rows and 0 <= c < cols and squares[r][c] == 0


def solve(squares, r, c, move_num):
    squares[c][r] = move_num
    if move_num == rows * cols:
        return True
    for dr, dc in moves:
        nr = r + dr
        nc = c + dc
        if is_safe(squares, nr, nc):
            if solve(squares, nr, nc, move_num + 1):
                return True
    squares[r][c] = 0
    return False


squares = [[0] * cols for _ in range(rows)]
if solve(squares, start_row, start_col, 1):
    for p in range(rows):
        print(" ".join(str(squares[p][q]).rjust(3) for q in range(cols)))
else:
    print("no tour")

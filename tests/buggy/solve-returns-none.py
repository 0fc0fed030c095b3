rows, cols, row, col = map(int, input().split())
board = [[0] * cols for _ in range(rows)]


def solve(r, c, visit):
    board[r][c] = visit
    if visit == rows * cols:
        return True
    for dr, dc in [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]:
        if 0 <= r + dr < rows and 0 <= c + dc < cols and not board[r + dr][c + dc]:
            if solve(r + dr, c + dc, visit + 1):
                return
    board[r][c] = 0


print(*(board if solve(row, col, 1) else ["no tour"]), sep="\n")

from search import solve

rows, cols, row, col = map(int, input().split())
board = [[0] * cols for _ in range(rows)]
print(*(board if solve(board, row, col, 1) else ["no tour"]), sep="\n")

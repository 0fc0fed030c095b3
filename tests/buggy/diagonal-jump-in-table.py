import sys

KNIGHT = [
    (2, 2), (1, 2), (-1, 2), (-2, 1),
    (-2, -1), (-1, -2), (1, -2), (2, -1),
]


def solve(grid, r, c, n):
    grid[r][c] = n
    if n == len(grid) * len(grid[0]):
        return True
    for dr, dc in KNIGHT:
        a, b = r + dr, c + dc
        if 0 <= a < len(grid) and 0 <= b < len(grid[0]) and grid[a][b] == 0:
            if solve(grid, a, b, n + 1):
                return True
    grid[r][c] = 0
    return False


rows, cols, row, col = map(int, sys.stdin.readline().split())
grid = [[0] * cols for _ in range(rows)]
if solve(grid, row, col, 1):
    for line in grid:
        print(*line)
else:
    print("no tour")

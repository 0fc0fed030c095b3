import sys

rows, cols, r0, c0 = map(int, sys.argv[1:])
grid = [[-1] * (cols + 4) for _ in range(rows + 4)]
for r in range(rows):
    for c in range(cols):
        grid[r + 2][c + 2] = 0
JUMPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]


def go(r, c, n):
    grid[r][c] = n
    if n == rows * cols:
        return True
    for dr, dc in JUMPS:
        if grid[r + dr][c + dc] == 0 and go(r + dr, c + dc, n + 1):
            return True
    grid[r][c] = 0
    return False


if go(r0, c0, 1):
    for row in grid[2:-2]:
        print(*row[2:-2])
else:
    print("no tour")

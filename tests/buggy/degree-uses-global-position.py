MOVES = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
rows, cols, row, col = map(int, input().split())
grid = [[0] * cols for _ in range(rows)]


def ok(r, c):
    return 0 <= r < rows and 0 <= c < cols and grid[r][c] == 0


def degree(r, c):
    count = 0
    for a, b in MOVES:
        if ok(row + a, col + b):
            count += 1
    return count


for turn in range(1, rows * cols + 1):
    grid[row][col] = turn
    best = None
    fewest = 9
    for a, b in MOVES:
        if ok(row + a, col + b):
            d = degree(row + a, col + b)
            if d < fewest:
                fewest = d
                best = (row + a, col + b)
    if best is None:
        break
    row, col = best
for line in grid:
    print(*line)

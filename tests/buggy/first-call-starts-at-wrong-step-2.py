import sys

ROWS, COLS, sr, sc = [int(v) for v in sys.argv[1:5]]

MOVES = [(-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1), (2, 1), (1, 2), (-1, 2)]
grid = [[0] * COLS for _ in range(ROWS)]


def knight(i, j, step):
    grid[i][j] = step
    if step == ROWS * COLS:
        return True
    for dr, dc in MOVES:
        ni, nj = i + dr, j + dc
        if 0 <= ni < ROWS and 0 <= nj < COLS and grid[ni][nj] == 0:
            if knight(ni, nj, step + 1):
                return True
    grid[i][j] = 0
    return False


if knight(sr, sc, 0):
    for p in range(ROWS):
        print(" ".join(str(grid[p][q]).rjust(3) for q in range(COLS)))
else:
    print("no tour")

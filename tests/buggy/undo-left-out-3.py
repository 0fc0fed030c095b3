ROWS, COLS, sr, sc = map(int, input().split())

jumps = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def is_valid(grid, x, y):
    return 0 <= x < ROWS and 0 <= y < COLS and grid[x][y] == 0


def search(grid, x, y, depth):
    if depth == ROWS * COLS:
        return True
    for dr, dc in jumps:
        nx, ny = x + dr, y + dc
        if is_valid(grid, nx, ny):
            grid[nx][ny] = depth + 1
            if search(grid, nx, ny, depth + 1):
                return True
    return False


grid = [[0] * COLS for _ in range(ROWS)]
grid[sr][sc] = 1
if search(grid, sr, sc, 1):
    for p in range(ROWS):
        print(" ".join(str(grid[p][q]).rjust(3) for q in range(COLS)))
else:
    print("no tour")

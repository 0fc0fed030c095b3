R, C, y0, x0 = map(int, input().split())
grid = [[0] * C for _ in range(R)]
dy = [-1, -2, -2, -1, 1, 2, 2, 1]
dx = [-2, -1, 1, 2, 2, 1, -1, -2]

def dfs(y, x, depth):
    if y < 0 or y >= R:
        return False
    if x < 0 or x >= C:
        return False
    if grid[y][x] == 1:
        return False
    grid[y][x] = depth
    if depth == R * C:
        return True
    for k in range(len(dy)):
        if dfs(y + dy[k], x + dx[k], depth + 1):
            return True
    grid[y][x] = 0
    return False

ok = dfs(y0, x0, 1)
if not ok:
    print("no tour")
else:
    for g in grid:
        print(*g)

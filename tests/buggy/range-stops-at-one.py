H, W, sy, sx = map(int, input().split())

moves = []
for dx in range(-2, 2):
    for dy in range(-2, 3):
        if dx * dx + dy * dy == 5:
            moves.append((dx, dy))


def bit(x, y):
    return 1 << (y * W + x)


used = bit(sx, sy)
path = [(sx, sy)]


def solve(x, y):
    global used
    if len(path) == W * H:
        return True
    for dx, dy in moves:
        nx = x + dx
        ny = y + dy
        if nx < 0 or ny < 0 or nx >= W or ny >= H:
            continue
        if used & bit(nx, ny) == 0:
            used += bit(nx, ny)
            path.append((nx, ny))
            if solve(nx, ny):
                return True
            path.pop()
            used -= bit(nx, ny)
    return False


if solve(sx, sy):
    grid = [[0] * W for y in range(H)]
    for n, (x, y) in enumerate(path, 1):
        grid[y][x] = n
    for row in grid:
        print(row)
else:
    print("no tour")

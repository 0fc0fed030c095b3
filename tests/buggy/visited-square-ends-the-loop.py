dx = [1, 2, 2, 1, -1, -2, -2, -1]
dy = [-2, -1, 1, 2, 2, 1, -1, -2]


def search(x, y, mask, trail, width, height):
    mask = mask | (1 << (y * width + x))
    trail = trail + [(x, y)]
    if mask == 2 ** (width * height) - 1:
        return trail
    for i in range(8):
        nx = x + dx[i]
        ny = y + dy[i]
        if nx < 0 or ny < 0 or nx >= width or ny >= height:
            continue
        if (mask >> (ny * width + nx)) & 1:
            break
        found = search(nx, ny, mask, trail, width, height)
        if found:
            return found
    return []


def main():
    height, width, y0, x0 = map(int, input().split())
    trail = search(x0, y0, 0, [], width, height)
    if not trail:
        print("no tour")
        return
    grid = [[0 for x in range(width)] for y in range(height)]
    for n, (x, y) in enumerate(trail):
        grid[y][x] = n + 1
    for line in grid:
        print(line)


main()

def get_tour(height, width, x0, y0):
    path = []  # squares in the order we visit them

    def neighbours(x, y):
        result = []
        for dx, dy in [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]:
            if x + dx < width and y + dy < height:
                result.append((x + dx, y + dy))
        return result

    def visit(x, y, n):
        path.append((x, y))
        if n == width * height:
            return True
        for nx, ny in neighbours(x, y):
            if (nx, ny) not in path:
                if visit(nx, ny, n + 1):
                    return True
        # dead end
        path.pop()
        return False

    visit(x0, y0, 1)
    return path


height, width, y0, x0 = map(int, input().split())
answer = get_tour(height, width, x0, y0)

if len(answer) == 0:
    print("no tour")
else:
    # turn the path into a board
    out = [[0] * width for i in range(height)]
    for i, (x, y) in enumerate(answer):
        out[y][x] = i + 1
    for line in out:
        print(*line)

MOVES = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]


def count(width, height, x0, y0):
    seen = [[False] * width] * height
    path = []
    total = 0
    todo = [("enter", x0, y0)]
    while todo:
        action, x, y = todo.pop()
        if action == "leave":
            seen[y][x] = False
            path.pop()
            continue
        seen[y][x] = True
        path.append((x, y))
        todo.append(("leave", x, y))
        if len(path) == width * height:
            total += 1
        for dx, dy in MOVES:
            nx, ny = x + dx, y + dy
            if 0 <= nx < width and 0 <= ny < height and not seen[ny][nx]:
                todo.append(("enter", nx, ny))
    return total


height, width, y, x = map(int, input().split())
print(count(width, height, x, y))

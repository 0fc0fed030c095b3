import sys

height, width, sr, sc = [int(v) for v in sys.argv[1:5]]

jumps = [(-2, 1), (-2, -1), (-1, -2), (1, 2), (2, -1), (2, 1), (1, 2), (-1, 2)]
visited = [[0] * width for _ in range(height)]


def options(x, y):
    result = []
    for dr, dc in jumps:
        nx, ny = x + dr, y + dc
        if 0 <= nx < height and 0 <= ny < width and visited[nx][ny] == 0:
            result.append((nx, ny))
    return result


def walk(x, y):
    depth = 1
    visited[x][y] = depth
    while True:
        best = None
        for nx, ny in options(x, y):
            best = (nx, ny)
            break
        if best is None:
            break
        x, y = best
        depth += 1
        visited[x][y] = depth


walk(sr, sc)
for p in range(height):
    print(" ".join(str(visited[p][q]).rjust(3) for q in range(width)))

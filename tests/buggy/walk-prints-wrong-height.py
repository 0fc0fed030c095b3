def first_free(path, h, w):
    y, x = path[-1]
    for dy, dx in [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]:
        spot = (y + dy, x + dx)
        if 0 <= spot[0] < h and 0 <= spot[1] < w and spot not in path:
            return spot
    return None

h, w, y, x = map(int, input().split())
path = [(y, x)]
spot = first_free(path, h, w)
while spot is not None:
    path.append(spot)
    spot = first_free(path, h, w)
for i in range(w):
    print(*[path.index((i, j)) + 1 if (i, j) in path else 0 for j in range(w)])

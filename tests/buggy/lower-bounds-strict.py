def cnt(g, x, y, d):
    w, h = len(g), len(g[0])
    if d == w * h:
        return 1
    g[x][y] = 1
    t = 0
    for i, j in zip((1, 1, -1, -1, 2, 2, -2, -2), (2, -2, 2, -2, 1, -1, 1, -1)):
        if 0 < x + i < w and 0 < y + j < h and g[x + i][y + j] == 0:
            t += cnt(g, x + i, y + j, d + 1)
    g[x][y] = 0
    return t

h, w, y, x = map(int, input().split())
print(cnt([[0] * h for _ in range(w)], x, y, 1))

import sys
CW = [(1,-2),(2,-1),(2,1),(1,2),(-1,2),(-2,1),(-2,-1),(-1,-2)]
def walk(g, x, y):
    for dx, dy in CW:
        u, v = x+dx, y+dy
        if 0 <= v < len(g) and 0 <= u < len(g[0]) and not g[v][u]:
            g[v][u] = True
            return walk(g, u, v)
    return 1
def length(w, h, x, y):
    g = [[False]*w for _ in range(h)]
    g[y][x] = True
    return walk(g, x, y)
h, w = int(sys.argv[1]), int(sys.argv[2])
for y in range(h):
    print(*(length(w, h, x, y) for x in range(w)))

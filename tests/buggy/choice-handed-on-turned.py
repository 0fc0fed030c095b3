H, W, y0, x0 = map(int, input().split())
hops = [(dx, dy) for dx in (-2, -1, 1, 2) for dy in (-2, -1, 1, 2) if abs(dx) != abs(dy)]
visited = {}

def options(x, y):
    out = []
    for dx, dy in hops:
        if 0 <= x + dx < W and 0 <= y + dy < H:
            if (x + dx, y + dy) not in visited:
                out.append((x + dx, y + dy))
    return out

def walk(x, y):
    visited[x, y] = len(visited) + 1
    nxt = options(x, y)
    if nxt:
        bx, by = min(nxt, key=lambda p: len(options(p[0], p[1])))
        walk(by, bx)

walk(x0, y0)
for x, y in sorted(visited, key=visited.get):
    print((y, x))

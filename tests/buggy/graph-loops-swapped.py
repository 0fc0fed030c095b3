from functools import lru_cache

H, W, sy, sx = map(int, input().split())
FULL = (1 << (H * W)) - 1
adj = [[] for _ in range(H * W)]
for y in range(W):
    for x in range(H):
        for dy, dx in ((1, 2), (2, 1), (2, -1), (1, -2)):
            if y + dy < H and 0 <= x + dx < W:
                u, v = y * W + x, (y + dy) * W + x + dx
                adj[u].append(v)
                adj[v].append(u)


@lru_cache(maxsize=None)
def ways(v, mask):
    if mask == FULL:
        return 1
    res = 0
    for u in adj[v]:
        if not mask & (1 << u):
            res += ways(u, mask | (1 << u))
    return res


s = sy * W + sx
print(ways(s, 1 << s))

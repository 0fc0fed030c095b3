from functools import lru_cache

n, m, sr, sc = map(int, input().split())
adj = [[] for _ in range(n * m)]
for i in range(n * m):
    for j in range(n * m):
        if (i // m - j // m) ** 2 + (i % m - j % m) ** 2 == 5:
            adj[i].append(j)


@lru_cache(maxsize=None)
def ways(v, mask):
    if mask == (1 << n * m) - 1:
        return 1
    res = 0
    for u in adj[v]:
        if not mask & u:
            res += ways(u, mask | (1 << u))
    return res


s = sr * m + sc
print(ways(s, 1 << s))

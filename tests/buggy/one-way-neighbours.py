n, m, r, c = map(int, input().split())

adj = [[] for _ in range(n * m)]
for i in range(n * m):
    for j in range(i + 1, n * m):
        dy = abs(i // m - j // m)
        dx = abs(i % m - j % m)
        if (dy == 1 and dx == 2) or (dy == 2 and dx == 1):
            adj[i].append(j)

FULL = (1 << (n * m)) - 1


def f(v, mask):
    if mask == FULL:
        return 1
    ans = 0
    for u in adj[v]:
        if not mask & (1 << u):
            ans += f(u, mask | (1 << u))
    return ans


s = r * m + c
print(f(s, 1 << s))

import sys

dr = [-2, -1, 1, 2, 2, 1, 1, -2]
dc = [1, 2, 2, 1, -1, -2, -2, -1]


def walk(n, m, r0, c0):
    p = []

    def step(r, c, v):
        p.append((r, c))
        v |= 1 << (r * m + c)
        for k in range(8):
            a, b = r + dr[k], c + dc[k]
            if 0 <= a < n and 0 <= b < m and not v & (1 << (a * m + b)):
                step(a, b, v)
                break

    step(r0, c0, 0)
    return p


n, m, r, c = map(int, sys.stdin.read().split())
g = [[0] * m for _ in range(n)]
for k, (i, j) in enumerate(walk(n, m, r, c)):
    g[i][j] = k + 1
for l in g:
    print(l)

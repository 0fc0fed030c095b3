import sys


class KT:
    def __init__(s, n, m):
        s.n, s.m = n, m
        s.b = [[-1] * m for _ in range(n)]
        s.d = []
        for i in (-2, -1, 1, 2):
            for j in (-2, -1, 1, 2):
                if (i + j) % 2:
                    s.d.append((i, j))

    def ok(s, r, c):
        return 0 <= r < s.n and 0 <= c < s.m and s.b[r][c] == -1

    def f(s, r, c, k):
        if k == s.n * s.m:
            return True
        for i, j in s.d:
            u, v = r + i, c + j
            if s.ok(u, v):
                s.b[u][v] = k
                s.f(u, v, k + 1)
                s.b[u][v] = -1
        return False

    def run(s, r, c):
        s.b[r][c] = 0
        return s.f(r, c, 1)


n, m, r, c = map(int, sys.argv[1:])
t = KT(n, m)
if t.run(r, c):
    print("\n".join(" ".join(map(str, l)) for l in t.b))
else:
    print("no tour")

import sys

J = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))


def tour(n, m, s):
    p = [s]
    ix = [0]
    while 0 < len(p) < n * m:
        k = ix[-1]
        if k >= len(J):
            p.pop()
            ix.pop()
        else:
            ix[-1] = k + 1
            a = p[-1][0] + J[k][0]
            b = p[-1][1] + J[k][0]
            if a in range(n) and b in range(m) and (a, b) not in p:
                p.append((a, b))
                ix.append(0)
    return p


def out(n, m, p):
    g = [[0] * m for _ in range(n)]
    for t, (a, b) in enumerate(p, 1):
        g[a][b] = t
    for l in g:
        print("| " + " | ".join(str(v).rjust(2) for v in l) + " |")


n, m, r, c = map(int, sys.stdin.read().split())
p = tour(n, m, (r, c))
if p:
    out(n, m, p)
else:
    print("no tour")

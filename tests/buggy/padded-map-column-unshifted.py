import sys
n, m = list(map(int, sys.stdin.read().split()))[:2]
di = [-2, -1, 1, 2, 2, 1, -1, -2]
dj = [1, 2, 2, 1, -1, -2, -2, -1]

def w(i, j):
    g[i][j] = 1
    for k in range(8):
        if g[i+di[k]][j+dj[k]] == 0:
            return 1 + w(i+di[k], j+dj[k])
    return 1

for r in range(n):
    o = []
    for c in range(m):
        g = [[1]*(m+4) for _ in range(2)]
        g += [[1, 1] + [0]*m + [1, 1] for _ in range(n)]
        g += [[1]*(m+4) for _ in range(2)]
        o.append(w(r+2, c))
    print(' '.join(map(str, o)))

import sys
# the grid is the stack: each used square remembers which jump it is trying
J = [(a, b) for a in range(-2, 3) for b in range(-2, 3) if a*a + b*b == 5]
def count(R, C, r, c):
    g = [[None] * C for _ in range(R)]
    g[r][c] = [0, None]
    n, t = R * C - 1, 0
    while True:
        me = g[r][c]
        for k in range(me[0], 8):
            p, q = r + J[k][0], c + J[k][1]
            if R > p >= 0 <= q < C and g[p][q] is None:
                me[0] = k + 1
                g[p][q] = [0, (r, c)]
                r, c, n = p, q, n - 1
                break
        else:
            t += not n
            if me[1] is None: return t
            g[r][c] = None
            r, c = me[1]
            n += 1
print(count(*map(int, sys.argv[1:])))

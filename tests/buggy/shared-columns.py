import sys

def count(h, w, sy, sx):
    g = [[0] * h] * w
    n = 0
    def rec(x, y, d):
        nonlocal n
        g[x][y] = d
        if d == w * h:
            n += 1
        for i, j in (1,2),(2,1),(-1,2),(-2,1),(1,-2),(2,-1),(-1,-2),(-2,-1):
            if 0 <= x+i < w and 0 <= y+j < h and not g[x+i][y+j]:
                rec(x+i, y+j, d+1)
        g[x][y] = 0
    rec(sx, sy, 1)
    return n

print(count(*map(int, sys.argv[1:])))

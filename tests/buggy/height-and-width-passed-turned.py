import sys

def tour(w, h, x0, y0):
    g = [[0]*w for _ in range(h)]
    g[y0][x0] = 1
    def f(x, y, n):
        if n > w*h: return True
        for dx, dy in zip([2,1,-1,-2,-2,-1,1,2], [1,2,2,1,-1,-2,-2,-1]):
            X, Y = x+dx, y+dy
            if 0 <= X < w and 0 <= Y < h and not g[Y][X]:
                g[Y][X] = n
                if f(X, Y, n+1): return True
                g[Y][X] = 0
        return False
    return g if f(x0, y0, 2) else None

h, w, y, x = map(int, sys.argv[1:])
g = tour(h, w, x, y)
if g:
    for l in g: print(*l)
else: print("no tour")

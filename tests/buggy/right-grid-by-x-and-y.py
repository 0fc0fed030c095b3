import sys
def walk(h, w, y, x):
    g = [[0]*h for _ in range(w)]
    js = [divmod(int(t, 25), 5) for t in "n19f3lj5"]  # each jump is one base 25 digit
    nxt = lambda: next(((x+a-2, y+b-2) for a, b in js if w > x+a-2 > -1 < y+b-2 < h and not g[x+a-2][y+b-2]), (x, y))
    for n in range(w*h):
        g[x][y] = g[x][y] or n+1
        x, y = nxt()
    return zip(*g)
for r in walk(*map(int, sys.argv[1:])): print(*r)

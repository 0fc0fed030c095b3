import sys
M = [(1,2),(2,1),(-1,2),(-2,1),(1,-2),(2,-1),(-1,-2),(-2,-1)]
def f(x, y, d, w, h):
    if len(d) == w*h: return 1
    n = 0
    for a, b in M:
        u, v = x+a, y+b
        if 0 <= u < w and 0 <= v < h and (u, v) not in d:
            e = dict(d)
            d[u, v] = len(d)+1
            n += f(u, v, e, w, h)
    return n
h, w, y, x = map(int, sys.argv[1:])
print(f(x, y, {(x, y): 1}, w, h))

import sys, random
H, W, Y, X = map(int, sys.argv[1:])
random.seed(H*W + X)
left = {(x, y) for x in range(W) for y in range(H)} - {(X, Y)}
N = lambda x, y: left & {(x+a*i, y+b*j) for a, b in ((1,2),(2,1)) for i in (1,-1) for j in (1,-1)}
def go(p):
    if not N(*p): return [p]
    q = min(sorted(N(*p)), key=lambda q: len(N(*q)) + random.random()/2)
    left.remove(q)
    return [p] + go(q)
t = dict(zip(go((X, Y)), range(1, W*H+1)))
[print(*[t.get((x, y), 0) for x in range(W)], sep='\t') for y in range(H)]

class Finished(Exception):
    pass

h, w, r, c = map(int, input().split())
W = w + 4
fence = [-1] * (W * (h + 4))
for a in range(h):
    for b in range(w):
        fence[(a + 2) * W + b + 2] = 0
hops = [s * d for d in (W - 2, W + 2, 2 * W - 1, 2 * W + 1) for s in (1, -1)]

def go(p, n):
    fence[p] = n
    if n == h * w:
        raise Finished
    for d in hops:
        if not fence[p + d]:
            go(p + d, n + 1)
    fence[p] = 0

try:
    go((r + 2) * W + c + 2, 1)
    print("no tour")
except Finished:
    for a in range(2, h + 2):
        print(fence[a * W + 2:a * W + 2 + w])

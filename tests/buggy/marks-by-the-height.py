H, W, Y, X = map(int, input().split())
B = [0] * (H * W)
n = 0

def f(x, y):
    global n
    n += 1
    B[x + y * H] = n
    if n == len(B): return 1
    for u in (-2, -1, 1, 2):
        for v in (-2, -1, 1, 2):
            if abs(u) == abs(v): continue
            if x + u in range(W) and y + v in range(H) and not B[x + u + (y + v) * W]:
                if f(x + u, y + v): return 1
    B[x + y * W] = 0
    n -= 1
    return 0

if f(X, Y):
    for i in range(0, H * W, W): print(B[i:i + W])
else: print("no tour")

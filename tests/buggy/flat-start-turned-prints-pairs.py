h, w, y0, x0 = map(int, input().split())
D = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
b = [0] * (w * h)

def go(x, y, n):
    if n > w * h:
        return True
    for dx, dy in D:
        u, v = x + dx, y + dy
        if 0 <= u < w and 0 <= v < h and b[v * w + u] == 0:
            b[v * w + u] = n
            if go(u, v, n + 1):
                return True
            b[v * w + u] = 0
    return False

b[x0 * w + y0] = 1
if go(x0, y0, 2):
    p = [b.index(n) for n in range(1, w * h + 1)]
    print([(k // w, k % w) for k in p])
else:
    print("no tour")

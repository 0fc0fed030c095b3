rows, cols, a, b = [int(s) for s in input().split()]
sq = [0] * rows * cols
done = False

def f(r, c, t):
    global done
    if r < 0 or c < 0 or r > rows or c > cols: return
    p = r * cols + c
    if sq[p] > 0: return
    sq[p] = t
    if t == rows * cols: done = True
    for i, j in [(-2,-1), (-2,1), (-1,2), (1,2), (2,1), (2,-1), (1,-2), (-1,-2)]:
        if not done: f(r + i, c + j, t + 1)
    if not done: sq[p] = 0

f(a, b, 1)
if done:
    for r in range(rows): print(*sq[r * cols:r * cols + cols])
else:
    print("no tour")

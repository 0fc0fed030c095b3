# Warnsdorff
import sys

N, M, x, y = map(int, sys.argv[1:5])
cx = [1, 1, 2, 2, -1, -1, -2, -2]
cy = [2, -2, 1, -1, 2, -2, 1, -1]
a = [0] * (N * M)

def isEmpty(x, y):
    return 0 <= x < N and 0 <= y < M and a[x * M + y] == 0

def getDegree(x, y):
    deg = 0
    for i in range(8):
        if isEmpty(x + cx[i], y + cy[i]):
            deg += 1
        return deg

for stepNo in range(1, N * M + 1):
    a[x * M + y] = stepNo
    minDeg = 9
    minIdx = -1
    for i in range(8):
        if isEmpty(x + cx[i], y + cy[i]):
            d = getDegree(x + cx[i], y + cy[i])
            if d < minDeg:
                minDeg = d
                minIdx = i
    if minIdx == -1:
        break
    x += cx[minIdx]
    y += cy[minIdx]

for i in range(N):
    print(*a[i * M:i * M + M])

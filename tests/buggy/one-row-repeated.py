import sys

def show(b):
    for row in b:
        print("".join(f"{v:4}" for v in row))

def inside(y, x):
    return 0 <= y < H and 0 <= x < W

def place(y, x, k):
    if not inside(y, x):
        return
    if b[y][x] != 0:
        return
    b[y][x] = k
    if k == H * W:
        show(b)
        sys.exit()
    for dy, dx in zip([-2, -2, -1, -1, 1, 1, 2, 2], [-1, 1, -2, 2, -2, 2, -1, 1]):
        place(y + dy, x + dx, k + 1)
    b[y][x] = 0

H, W, Y, X = map(int, input().split())
b = [[0] * W] * H
place(Y, X, 1)
print("no tour")

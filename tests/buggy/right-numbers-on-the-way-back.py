H, W, y, x = map(int, input().split())
busy = [[False] * W for _ in range(H)]
numbers = [[0] * W for _ in range(H)]

def go(y, x, togo):
    busy[y][x] = True
    won = togo == 0 or any(
        go(y + a, x + b, togo - 1)
        for a in range(-2, 3) for b in range(-2, 3)
        if a * a + b * b == 5 and 0 <= y + a < H and 0 <= x + b < W and not busy[y + a][x + b])
    busy[y][x] = False
    if won:
        numbers[y][x] = H * W - togo
    return won

if go(y, x, H * W - 1):
    for line in numbers:
        print(*line)
else:
    print("no tour")

def main():
    H, W, y, x = map(int, input().split())
    DY = [2, 2, 1, 1, -1, -1, -2, -2]
    DX = [1, -1, 2, -2, 2, -2, 1, -1]
    busy = [False] * (H * W)
    ys = [0] * (H * W)
    xs = [0] * (H * W)
    tried = [0] * (H * W)
    ys[0], xs[0] = y, x
    busy[y * W + x] = True
    level = 0
    hits = 0
    while level >= 0:
        if level == H * W - 1:
            hits += 1
            tried[level] = 8
        if tried[level] < 8:
            y = ys[level] + DY[tried[level]]
            x = xs[level] + DX[tried[level]]
            tried[level] += 1
            if 0 <= y < H and 0 <= x < W and not busy[y * W + x]:
                level += 1
                ys[level], xs[level] = y, x
                tried[level] = 0
                busy[y * W + x] = True
        else:
            level -= 1
            busy[ys[level] * W + xs[level]] = False
    print(hits)


main()

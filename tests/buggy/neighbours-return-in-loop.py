import sys

H, W, R, C = (int(a) for a in sys.argv[1:])
cells = [0] * (H * W)

def neighbours(i):
    y, x = divmod(i, W)
    out = []
    for dy, dx in ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)):
        if 0 <= y + dy < H and 0 <= x + dx < W:
            out.append((y + dy) * W + x + dx)
        return out

def go(i, k):
    cells[i] = k
    if k == len(cells):
        return True
    for j in neighbours(i):
        if not cells[j] and go(j, k + 1):
            return True
    cells[i] = 0
    return False

if go(R * W + C, 1):
    for y in range(H):
        print(" ".join("%2d" % v for v in cells[y * W:(y + 1) * W]))
else:
    print("no tour")

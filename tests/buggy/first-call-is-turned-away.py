import sys

H, W, Y, X = map(int, sys.argv[1:])
FULL = 2 ** (W * H) - 1
DIRS = [(dx, dy) for dx in range(-2, 3) for dy in range(-2, 3) if dx * dx + dy * dy == 5]
total = 0


def visit(x, y, mask):
    global total
    if x < 0 or y < 0 or x >= W or y >= H:
        return
    b = 1 << (y * W + x)
    if mask & b:
        return
    mask |= b
    if mask == FULL:
        total += 1
        return
    for dx, dy in DIRS:
        visit(x + dx, y + dy, mask)


visit(Y, X, 0)
print("total\t" + str(total))

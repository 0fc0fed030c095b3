from sys import argv

H = int(argv[1])
W = int(argv[2])
PAD = 2
WALL = 99

field = []
for y in range(H + 2 * PAD):
    line = []
    for x in range(W + 2 * PAD):
        inside = PAD <= x < W + PAD and PAD <= y < H + PAD
        line.append(0 if inside else WALL)
    field.append(line)


def hop(x, y, n):
    if field[y][x] != 0:
        return False
    field[y][x] = n
    if n == W * H:
        return True
    ok = (hop(x + 1, y - 2, n + 1) or hop(x + 2, y - 1, n + 1)
          or hop(x + 2, y + 1, n + 1) or hop(x + 1, y + 2, n + 1)
          or hop(x - 1, y + 2, n + 1) or hop(x - 2, y + 1, n + 1)
          or hop(x - 2, y - 1, n + 1) or hop(x - 1, y - 2, n + 1))
    if not ok:
        field[y][x] = 0
    return ok


if hop(int(argv[4]) + PAD, int(argv[3]) + PAD, 1):
    for y in range(PAD, H):
        print(*field[y][PAD:W + PAD])
else:
    print("no tour")

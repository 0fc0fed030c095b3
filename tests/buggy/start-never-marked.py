# The board has a wall two squares thick all round it.
WALL = -1
height, width, y0, x0 = [int(s) for s in input().split()]
pad = [[WALL] * (width + 4) for _ in range(height + 4)]
for y in range(height):
    pad[y + 2][2:width + 2] = [0] * width


def exits(y, x):
    spots = [(y - 2, x - 1), (y - 2, x + 1), (y - 1, x - 2), (y - 1, x + 2),
             (y + 1, x - 2), (y + 1, x + 2), (y + 2, x - 1), (y + 2, x + 1)]
    return [(j, i) for j, i in spots if pad[j][i] == 0]


def run(y, x):
    history = [(y, x)]
    pending = [exits(y, x)]
    while history:
        if len(history) == height * width:
            return True
        if pending[-1]:
            y, x = pending[-1].pop()
            history.append((y, x))
            pad[y][x] = len(history)
            pending.append(exits(y, x))
        else:
            y, x = history.pop()
            pad[y][x] = 0
            pending.pop()
    return False


if run(y0 + 2, x0 + 2):
    for line in pad[2:-2]:
        print(*line[2:-2])
else:
    print("no tour")

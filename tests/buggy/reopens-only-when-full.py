import sys


def count(width, height, x0, y0):
    # a margin of two closed squares saves checking the edges
    is_open = [[False] * (height + 4) for _ in range(width + 4)]
    for x in range(width):
        for y in range(height):
            is_open[x + 2][y + 2] = True
    deltas = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
    frames = []

    def push(x, y):
        is_open[x][y] = False
        frames.append((x, y, iter(deltas)))

    tally = 0
    push(x0 + 2, y0 + 2)
    while frames:
        x, y, untried = frames[-1]
        for dx, dy in untried:
            if is_open[x + dx][y + dy]:
                push(x + dx, y + dy)
                break
        else:
            if len(frames) == width * height:
                tally += 1
                is_open[x][y] = True
            frames.pop()
    return tally


arguments = [int(text) for text in sys.argv[1:]]
print(count(arguments[1], arguments[0], arguments[3], arguments[2]))

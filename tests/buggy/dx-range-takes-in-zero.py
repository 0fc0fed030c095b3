import sys


def jumps(x, y, width, height):
    out = []
    for dx in range(-2, 3):
        size = 3 - abs(dx)
        for dy in (-size, size):
            if 0 <= x + dx < width and 0 <= y + dy < height:
                out.append((x + dx, y + dy))
    return out


def tours(pos, path, width, height):
    path = path + [pos]
    if len(path) == width * height:
        return 1
    n = 0
    for nxt in jumps(pos[0], pos[1], width, height):
        if nxt not in path:
            n += tours(nxt, path, width, height)
    return n


args = list(map(int, sys.argv[1:]))
start = (args[3], args[2])
print(tours(start, [], args[1], args[0]))

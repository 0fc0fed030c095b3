import sys

h, w, top, left = map(int, sys.stdin.readline().split())
cells = [0] * (h * w)
hops = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def go(at, n):
    cells[at] = n
    if n == len(cells):
        for i in range(0, len(cells), w):
            print(*cells[i:i + w])
        sys.exit()
    row, col = divmod(at, w)
    for a, b in hops:
        if not 0 <= row + a < h:
            continue
        if not 0 <= col + b < w:
            continue
        target = (row + a) * w + col + b
        if cells[target] == 0:
            n += 1
            go(target, n)
    cells[at] = 0


go(top * w + left, 1)
print("no tour")

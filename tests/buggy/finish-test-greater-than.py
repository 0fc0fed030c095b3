import sys

dr = (1, 1, -1, -1, 2, 2, -2, -2)
dc = (2, -2, 2, -2, 1, -1, 1, -1)


def inside(r, c, size):
    return 0 <= r < size[0] and 0 <= c < size[1]


def explore(r, c, depth, seen, order, size):
    if depth > size[0] * size[1]:
        return True
    for a, b in zip(dr, dc):
        nxt = (r + a, c + b)
        if not inside(r + a, c + b, size) or nxt in seen:
            continue
        seen.add(nxt)
        order[depth] = nxt
        if explore(r + a, c + b, depth + 1, seen, order, size):
            return True
        seen.discard(nxt)
    return False


def main():
    rows, cols, r, c = map(int, sys.stdin.readline().split())
    order = [None] * (rows * cols)
    order[0] = (r, c)
    seen = set()
    seen.add((r, c))
    if explore(r, c, 1, seen, order, (rows, cols)):
        number = {sq: i + 1 for i, sq in enumerate(order)}
        for i in range(rows):
            print(" ".join(str(number.get((i, j), 0)) for j in range(cols)))
    else:
        print("no tour")


main()

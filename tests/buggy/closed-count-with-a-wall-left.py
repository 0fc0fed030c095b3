import sys


def main():
    h = int(sys.argv[1])
    w = int(sys.argv[2])
    y0 = int(sys.argv[3]) + 2
    x0 = int(sys.argv[4]) + 2
    leaps = [(2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2)]

    field = [[9] * (w + 4) for _ in range(h + 4)]
    for y in range(2, h + 2):
        for x in range(2, w + 1):
            field[y][x] = 0

    route = [(x0, y0)]
    circuits = 0

    def empty_around(x, y):
        return [(x + a, y + b) for a, b in leaps if field[y + b][x + a] == 0]

    def step(x, y):
        nonlocal circuits
        if len(route) == w * h:
            if abs(x - x0) * abs(y - y0) == 2:
                circuits += 1
            return
        for nx, ny in empty_around(x, y):
            field[ny][nx] = 1
            route.append((nx, ny))
            step(nx, ny)
            route.pop()
            field[ny][nx] = 0

    field[y0][x0] = 1
    step(x0, y0)
    print(circuits)


main()

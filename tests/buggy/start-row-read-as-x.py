import sys
from itertools import product


def find_route(size_x, size_y, origin):
    deltas = [(dx, dy) for dx, dy in product(range(-2, 3), repeat=2) if abs(dx * dy) == 2]
    route = [origin]

    def inside(x, y):
        return -1 < x < size_x and -1 < y < size_y

    def grow():
        if len(route) == size_x * size_y:
            return True
        x, y = route[-1]
        for dx, dy in deltas:
            target = (x + dx, y + dy)
            if inside(*target) and target not in route:
                route.append(target)
                if grow():
                    return True
                route.pop()
        return False

    return route if grow() else []


def main():
    size_y, size_x, x, y = map(int, sys.argv[1:])
    route = find_route(size_x, size_y, (x, y))
    if not route:
        print("no tour")
        return
    picture = [[-1] * size_x for _ in range(size_y)]
    for number, (x, y) in enumerate(route):
        picture[y][x] = number
    for strip in picture:
        print(*strip)


main()

"""Depth first search over partial paths."""
import sys


def successors(place, height, width):
    down, right = place
    result = []
    for long in (2, -2):
        for short in (1, -1):
            result.append((down + long, right + short))
            result.append((down + short, right + long))
    return [(a, b) for a, b in result if 0 <= a < height and 0 <= b < width]


def find_path(height, width, begin):
    frontier = [[begin]]
    while frontier:
        path = frontier.pop()
        if len(path) == height * width:
            return path
        for place in successors(path[-1], height, width):
            if place not in path:
                longer = path.copy()
                longer.append(place)
                frontier.append(longer)
    return []


def draw(path, height, width):
    picture = [[0] * width for _ in range(height)]
    for number, (down, right) in enumerate(path, 1):
        picture[down][right] = number
    for strip in picture:
        print(*strip)


numbers = list(map(int, sys.argv[1:]))
solution = find_path(numbers[0], numbers[1], (numbers[2], numbers[3]))
if solution == None:
    print("no tour")
else:
    draw(solution, numbers[0], numbers[1])

"""Lesson 4: the knight takes the first square it can."""
import sys


def landings(x, y):
    yield x + 1, y - 2
    yield x + 2, y - 1
    yield x + 2, y + 1
    yield x + 1, y + 2
    yield x - 1, y + 2
    yield x - 2, y + 1
    yield x - 2, y - 1
    yield x - 1, y - 2


def wander(width, height, start):
    journey = [start]
    while True:
        usable = [(x, y) for x, y in landings(*journey[-1])
                  if 0 <= x < width and 0 <= y < height and (x, y) not in journey]
        if not usable:
            return journey
        journey.append(usable[0])


height, width, start_y, start_x = map(int, sys.argv[1:])
picture = [["0"] * width for _ in range(height)]
for n, (x, y) in enumerate(wander(width, height, (start_x, start_y)), start=1):
    picture[y][x] = str(n)
for line in picture:
    print("".join(line))

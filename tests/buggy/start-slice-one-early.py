import sys


def how_many(size_y, size_x, first):
    marks = {(y, x): "." for y in range(size_y) for x in range(size_x)}
    hits = 0

    def step(y, x, length):
        nonlocal hits
        marks[y, x] = "K"
        if length == len(marks):
            hits += 1
        for place in ((y + 1, x + 2), (y + 1, x - 2),
                      (y - 1, x + 2), (y - 1, x - 2),
                      (y + 2, x + 1), (y + 2, x - 1),
                      (y - 2, x + 1), (y - 2, x - 1)):
            if place in marks and marks[place] == ".":
                step(place[0], place[1], length + 1)
        marks[y, x] = "."

    step(first[0], first[1], 1)
    return hits


params = [int(s) for s in sys.argv[1:]]
print(how_many(params[0], params[1], params[1:]))

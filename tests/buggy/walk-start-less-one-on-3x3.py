import sys


def first_free(field, north, west):
    for south, east in ((1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)):
        v = north + south
        h = west + east
        if v < 0 or h < 0:
            continue
        if v >= len(field) or h >= len(field[0]):
            continue
        if field[v][h] == 0:
            return v, h
    return None


def stroll(field, place):
    visits = 0
    while place is not None:
        visits = visits + 1
        field[place[0]][place[1]] = visits
        place = first_free(field, place[0], place[1])


values = [int(text) for text in sys.argv[1:]]
field = []
for _ in range(values[0]):
    field.append([0] * values[1])
stroll(field, (values[2] - 1, values[3] - 1))
for strip in field:
    print(*strip, sep="\t")

import sys
from fractions import Fraction


def main(height, width, start_y, start_x):
    # The wall is on two sides only: negative indexes wrap round onto it.
    area = [[0] * width + ["wall"] * 2 for _ in range(height)]
    area += [["wall"] * (width + 2) for _ in range(2)]

    def empty_neighbours(x, y):
        for step_x, step_y in ((1, 2), (2, 1)):
            for quarter_turn in range(4):
                step_x, step_y = -step_y, step_x
                if area[y + step_y][x + step_x] == 0:
                    yield (x + step_x, y + step_y)

    def remoteness(place):
        across = place[0] + Fraction(1 - width, 2)
        down = place[1] + Fraction(1 - height, 2)
        return across ** 2 + down ** 2

    def freedom(place):
        return sum(1 for _ in empty_neighbours(*place))

    shortlist = [(start_x, start_y)]
    for visit_number in range(1, width * height + 1):
        try:
            x, y = shortlist.pop()
        except IndexError:
            break
        area[y][x] = visit_number
        # Sorting is stable, so the less important sort goes first.
        shortlist = sorted(empty_neighbours(x, y), key=remoteness)
        shortlist.sort(key=freedom, reverse=True)

    for line in area[:height]:
        print("".join(format(cell, "4d") for cell in line[:width]))


main(*map(int, sys.argv[1:5]))

import sys


class DeadEnd(Exception):
    pass


class Horse:
    """Squares are complex numbers x + yj. Times 1j is a quarter turn."""

    def __init__(self, width, height, start):
        self.width = width
        self.height = height
        self.hoofprints = [start]
        self.leaps = []
        for leap in (-1 + 2j, 1 + 2j):
            for quarter_turn in range(4):
                self.leaps.append(leap)
                leap = leap * 1j

    def gallop(self):
        for leap in self.leaps:
            landing = self.hoofprints[-1] + leap
            if 0 <= landing.real < self.width and 0 <= landing.imag < self.height:
                if self.hoofprints.count(landing) == 0:
                    self.hoofprints.append(landing)
                    self.gallop()
        raise DeadEnd

    def number_at(self, x, y):
        try:
            return self.hoofprints.index(complex(x, y)) + 1
        except ValueError:
            return 0


height, width, y, x = map(int, sys.argv[1:5])
horse = Horse(width, height, complex(x, y))
try:
    horse.gallop()
except DeadEnd:
    for y in range(height):
        print(" ".join("%2d" % horse.number_at(x, y) for x in range(width)))

import math
import sys


class Walker:
    OFFSETS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]

    def __init__(self, rows, cols):
        self.rows, self.cols = rows, cols
        self.centre = ((rows - 1) / 2, (cols - 1) / 2)
        self.log = {}

    def destinations(self, square):
        landed = [(square[0] + i, square[1] + j) for i, j in self.OFFSETS]
        landed = [s for s in landed if 0 <= s[0] < self.rows and 0 <= s[1] < self.cols]
        return [s for s in landed if s not in self.log]

    def score(self, square):
        onward = len(self.destinations(square))
        distance = math.hypot(square[0] - self.centre[0], square[1] - self.centre[1])
        return onward, -distance

    def walk(self, square):
        while True:
            self.log[square] = len(self.log) + 1
            choices = self.destinations(square)
            if not choices:
                break
            square = max(choices, key=self.score)


w = Walker(int(sys.argv[1]), int(sys.argv[2]))
w.walk((int(sys.argv[3]), int(sys.argv[4])))
for row in range(w.rows):
    print("".join(str(w.log.get((row, col), 0)).rjust(4) for col in range(w.cols)))

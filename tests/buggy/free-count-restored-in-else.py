import sys


class TourCounter:
    def __init__(self, rows, columns):
        self.rows = rows
        self.columns = columns
        self.used = [False] * (rows * columns)
        self.free = rows * columns
        self.result = 0
        self.adjacent = [self.jumps_from(k) for k in range(rows * columns)]

    def jumps_from(self, k):
        row = k // self.columns
        column = k % self.columns
        targets = []
        for up, side in [(1, 2), (2, 1), (1, -2), (2, -1), (-1, 2), (-2, 1), (-1, -2), (-2, -1)]:
            if 0 <= row + up < self.rows and 0 <= column + side < self.columns:
                targets.append(k + up * self.columns + side)
        return targets

    def run(self, k):
        self.used[k] = True
        self.free -= 1
        if self.free == 0:
            self.result += 1
        else:
            for t in self.adjacent[k]:
                if not self.used[t]:
                    self.run(t)
            self.free += 1
        self.used[k] = False


values = list(map(int, sys.argv[1:]))
counter = TourCounter(values[0], values[1])
counter.run(values[2] * values[1] + values[3])
print(counter.result)

import sys


class Finished(Exception):
    pass


class Solver:
    moves = ((-2, 1), (-2, -1), (-1, 2), (-1, -2), (1, 2), (1, -2), (2, 1), (2, -1))

    def __init__(self, h, w):
        self.h, self.w = h, w
        self.grid = [[None] * w for _ in range(h)]
        self.last = h * w - 1

    def free(self, x, y):
        for mx, my in self.moves:
            a, b = x + mx, y + my
            if -1 < a < self.w and -1 < b < self.h and self.grid[b][a] is None:
                yield a, b

    def step(self, x, y):
        here = self.grid[y][x]
        if here == self.last:
            raise Finished
        for a, b in self.free(x, y):
            self.grid[b][a] = here + 1
            self.step(a, b)
            self.grid[b][a] = None


def main(argv):
    h, w, y, x = map(int, argv)
    s = Solver(h, w)
    s.grid[y][x] = 1
    try:
        s.step(x, y)
        print("no tour")
    except Finished:
        for r in s.grid:
            print(" ".join("{:>2}".format(v) for v in r))


main(sys.argv[1:])

import sys


class TourCounter:
    DR = [-2, -2, -1, -1, 1, 1, 2, 2]
    DC = [-1, 1, -2, 2, -2, 2, -1, 1]

    def __init__(self, nr, nc):
        self.nr = nr
        self.nc = nc
        self.path = []
        self.on_path = set()
        self.found = 0

    def step(self, r, c):
        self.path.append((r, c))
        self.on_path.add((r, c))
        if len(self.path) == self.nr * self.nc:
            self.found += 1
        else:
            for d in range(8):
                rr = r + self.DR[d]
                cc = c + self.DC[d]
                if 0 <= rr < self.nr and 0 <= cc < self.nc:
                    if (rr, cc) not in self.on_path:
                        self.step(cc, rr)
        self.on_path.remove(self.path.pop())


nums = list(map(int, sys.argv[1:]))
tc = TourCounter(nums[0], nums[1])
tc.step(nums[2], nums[3])
print(tc.found)

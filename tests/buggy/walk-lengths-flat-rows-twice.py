import sys


class Survey:
    ROW_STEP = (-2, -1, 1, 2, 2, 1, -1, -2)
    COL_STEP = (1, 2, 2, 1, -1, -2, -2, -1)

    def __init__(self, rows, cols):
        self.rows = rows
        self.cols = rows
        self.flags = [0] * (rows * cols)

    def first_free(self, r, c):
        for n in range(8):
            nr = r + self.ROW_STEP[n]
            nc = c + self.COL_STEP[n]
            if 0 <= nr < self.rows and 0 <= nc < self.cols:
                if not self.flags[nr * self.cols + nc]:
                    return nr, nc
        return None

    def length(self, r, c):
        ahead = self.first_free(r, c)
        if ahead is None:
            return 1
        r, c = ahead
        self.flags[r * self.cols + c] = 1
        return 1 + self.length(r, c)

    def print_all(self):
        for r in range(self.rows):
            results = []
            for c in range(self.cols):
                self.flags = [0] * (self.rows * self.cols)
                self.flags[r * self.cols + c] = 1
                results.append(self.length(r, c))
            print(*results)


Survey(int(sys.argv[1]), int(sys.argv[2])).print_all()

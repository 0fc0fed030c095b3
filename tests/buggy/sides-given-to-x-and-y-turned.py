JUMPS = [(1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2)]


class Tour:
    def __init__(self, xsize, ysize):
        self.cells = {(x, y): 0 for x in range(xsize) for y in range(ysize)}

    def visit(self, x, y, n):
        # squares off the board are not in the dict
        if self.cells.get((x, y)) != 0:
            return False
        self.cells[x, y] = n
        if n == len(self.cells):
            return True
        for jx, jy in JUMPS:
            if self.visit(x + jx, y + jy, n + 1):
                return True
        self.cells[x, y] = 0
        return False

    def squares(self):
        ordered = sorted(self.cells, key=self.cells.get)
        return [(y, x) for x, y in ordered]


if __name__ == "__main__":
    ysize, xsize, y, x = map(int, input().split())
    tour = Tour(ysize, xsize)
    if tour.visit(x, y, 1):
        print(tour.squares())
    else:
        print("no tour")

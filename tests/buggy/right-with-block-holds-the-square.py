rows, cols, row, col = map(int, input().split())


class Cell:
    vacant = rows * cols

    def __init__(self):
        self.held = False
        self.friends = []

    def __enter__(self):
        self.held = True
        Cell.vacant -= 1

    def __exit__(self, *_):
        self.held = False
        Cell.vacant += 1

    def tours(self):
        with self:
            if not Cell.vacant:
                return 1
            return sum(other.tours() for other in self.friends if not other.held)


cells = {(r, c): Cell() for r in range(rows) for c in range(cols)}
for (r, c), cell in cells.items():
    cell.friends = [cells[y, x] for y, x in cells if {abs(y - r), abs(x - c)} == {1, 2}]
print(cells[row, col].tours())

WALL = -1
EMPTY = 0
BORDER = 2


class Step:
    def __init__(self, row, col):
        self.row = row
        self.col = col
        self.tried = 0


class TourFinder:
    directions = [(-2, -1), (-2, 1), (-1, -2), (-1, 2),
                  (1, -2), (1, 2), (2, -1), (2, 1)]

    def __init__(self, rows, cols):
        self.total = rows * cols
        self.squares = []
        for _ in range(BORDER):
            self.squares.append([WALL] * (cols + 2 * BORDER))
        for _ in range(rows):
            self.squares.append([WALL] * BORDER + [EMPTY] * cols + [WALL] * BORDER)
        for _ in range(BORDER):
            self.squares.append([WALL] * (cols + 2 * BORDER))

    def find(self, row, col):
        first = Step(row + BORDER, col + BORDER)
        self.squares[first.row][first.col] = 1
        history = [first]
        while len(history) > 1:
            if len(history) == self.total:
                return True
            top = history[-1]
            if top.tried < len(self.directions):
                down, right = self.directions[top.tried]
                top.tried += 1
                if self.squares[top.row + down][top.col + right] == EMPTY:
                    step = Step(top.row + down, top.col + right)
                    history.append(step)
                    self.squares[step.row][step.col] = len(history)
            else:
                # nothing left to try here, so go back one
                self.squares[top.row][top.col] = EMPTY
                history.pop()
        return False

    def display(self):
        for line in self.squares[BORDER:-BORDER]:
            print(" ".join(f"{n:3}" for n in line if n != WALL))


rows, cols, start_row, start_col = map(int, input().split())
finder = TourFinder(rows, cols)
if finder.find(start_row, start_col):
    finder.display()
else:
    print("no tour")

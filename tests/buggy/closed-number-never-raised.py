import sys


class ClosedTourSearch:
    row_deltas = [-2, -1, 1, 2, 2, 1, -1, -2]
    column_deltas = [1, 2, 2, 1, -1, -2, -2, -1]

    def __init__(self, height, width, start_row, start_column):
        self.height = height
        self.width = width
        self.grid = [[None for _ in range(width)] for _ in range(height)]
        self.grid[start_row][start_column] = 0
        self.finishing_squares = self.open_neighbours((start_row, start_column))

    def open_neighbours(self, square):
        neighbours = []
        for row_delta, column_delta in zip(self.row_deltas, self.column_deltas):
            row = square[0] + row_delta
            column = square[1] + column_delta
            if 0 <= row < self.height and 0 <= column < self.width:
                if self.grid[row][column] is None:
                    neighbours.append((row, column))
        return neighbours

    def onward_count(self, square):
        return len(self.open_neighbours(square))

    def extend(self, current_square, next_number):
        if next_number == self.height * self.width:
            return current_square in self.finishing_squares
        if all(self.grid[row][column] is not None for row, column in self.finishing_squares):
            return False
        for row, column in sorted(self.open_neighbours(current_square), key=self.onward_count):
            self.grid[row][column] = next_number
            if self.extend((row, column), next_number):
                return True
            self.grid[row][column] = None
        return False


height, width, start_row, start_column = (int(argument) for argument in sys.argv[1:5])
search = ClosedTourSearch(height, width, start_row, start_column)
if search.extend((start_row, start_column), 1):
    for grid_row in search.grid:
        print(grid_row)
else:
    print("no tour")

import sys


class WarnsdorffWalk:
    def __init__(self, total_rows, total_columns):
        self.total_rows = total_rows
        self.total_columns = total_columns
        self.visit_numbers = {}
        self.neighbours = {}
        for row in range(total_rows):
            for column in range(total_columns):
                self.neighbours[(row, column)] = self.find_neighbours(row, column)

    def find_neighbours(self, row, column):
        neighbours = []
        for other_row in range(max(0, row - 2), min(self.total_rows, row + 2)):
            for other_column in range(max(0, column - 2), min(self.total_columns, column + 3)):
                if abs(other_row - row) * abs(other_column - column) == 2:
                    neighbours.append((other_row, other_column))
        return neighbours

    def unvisited_neighbours(self, square):
        return [other for other in self.neighbours[square] if other not in self.visit_numbers]

    def onward_count(self, square):
        return len(self.unvisited_neighbours(square))

    def walk_from(self, current_square):
        for visit_number in range(1, len(self.neighbours) + 1):
            self.visit_numbers[current_square] = visit_number
            destinations = self.unvisited_neighbours(current_square)
            if len(destinations) == 0:
                break
            current_square = min(destinations, key=self.onward_count)

    def display(self):
        print("Warnsdorff's walk")
        for row in range(self.total_rows):
            print("".join("%4d" % self.visit_numbers.get((row, column), 0)
                          for column in range(self.total_columns)))


total_rows, total_columns, start_row, start_column = map(int, sys.argv[1:5])
walk = WarnsdorffWalk(total_rows, total_columns)
walk.walk_from((start_row, start_column))
walk.display()

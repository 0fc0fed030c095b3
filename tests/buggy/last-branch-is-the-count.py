import sys

VERTICAL_STEPS = [-2, -1, 1, 2, 2, 1, -1, -2]
HORIZONTAL_STEPS = [1, 2, 2, 1, -1, -2, -2, -1]


class KnightGraph:
    def __init__(self, number_of_rows, number_of_columns):
        self.neighbours = {}
        for row in range(number_of_rows):
            for column in range(number_of_columns):
                self.neighbours[(row, column)] = []
        for row, column in self.neighbours:
            for index in range(len(VERTICAL_STEPS)):
                target = (row + VERTICAL_STEPS[index], column + HORIZONTAL_STEPS[index])
                if target in self.neighbours:
                    self.neighbours[(row, column)].append(target)

    def count_completions(self, current_square, unvisited_squares):
        remaining_squares = unvisited_squares - {current_square}
        if len(remaining_squares) == 0:
            return 1
        completions = 0
        for neighbour in self.neighbours[current_square]:
            if neighbour in remaining_squares:
                completions = self.count_completions(neighbour, remaining_squares)
        return completions


def main():
    number_of_rows, number_of_columns, start_row, start_column = map(int, sys.argv[1:5])
    graph = KnightGraph(number_of_rows, number_of_columns)
    every_square = set(graph.neighbours)
    number_of_tours = graph.count_completions((start_row, start_column), every_square)
    print(f"Number of tours: {number_of_tours}")


if __name__ == "__main__":
    main()

import sys


def walk_until_stuck(row_count, column_count, start_square):
    all_squares = [(row, column) for row in range(row_count) for column in range(column_count)]

    def is_knight_jump(first, second):
        row_distance = abs(first[0] - second[0])
        column_distance = abs(first[1] - second[1])
        return row_distance + column_distance == 3

    neighbours_of = {}
    for square in all_squares:
        neighbours_of[square] = [other for other in all_squares if is_knight_jump(square, other)]

    journey = [start_square]
    while True:
        for neighbour in neighbours_of[journey[-1]]:
            if neighbour not in journey:
                journey.append(neighbour)
                break
        else:
            return journey


row_count, column_count, start_row, start_column = map(int, sys.argv[1:5])
print(walk_until_stuck(row_count, column_count, (start_row, start_column)))

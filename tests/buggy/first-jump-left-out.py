import sys

ROW_STEPS = [-2, -1, 1, 2, 2, 1, -1, -2]
COLUMN_STEPS = [1, 2, 2, 1, -1, -2, -2, -1]


def free_destinations(row, column, visited_bits, rows, columns):
    destinations = []
    for direction in range(1, 8):
        new_row = row + ROW_STEPS[direction]
        new_column = column + COLUMN_STEPS[direction]
        if 0 <= new_row < rows and 0 <= new_column < columns:
            if not visited_bits & (1 << (new_row * columns + new_column)):
                destinations.append((new_row, new_column))
    return destinations


def warnsdorff_walk(rows, columns, row, column):
    visit_numbers = [[0] * columns for _ in range(rows)]
    visited_bits = 0
    step_number = 0
    while True:
        step_number += 1
        visit_numbers[row][column] = step_number
        visited_bits |= 1 << (row * columns + column)
        ranked_choices = []
        for next_row, next_column in free_destinations(row, column, visited_bits, rows, columns):
            onward_count = len(free_destinations(next_row, next_column, visited_bits, rows, columns))
            ranked_choices.append((onward_count, next_row, next_column))
        if not ranked_choices:
            return visit_numbers
        ranked_choices.sort()
        _, row, column = ranked_choices[0]


for board_row in warnsdorff_walk(*map(int, sys.stdin.read().split())):
    print(" ".join(f"{number:3d}" for number in board_row))

import sys

numbers = sys.stdin.read().split()
board_height = int(numbers[0])
board_width = int(numbers[1])
row_steps = [-2, -1, 1, 2, 2, 1, -1, -2]
column_steps = [1, 2, 2, 1, -1, -2, -2, -1]


def walk_length(row, column, visited_mask):
    if not (0 <= row < board_height and 0 <= column < board_width):
        return 0
    square_bit = 1 << (row * board_width + column)
    if visited_mask & square_bit:
        return 0
    for direction in range(8):
        remaining = walk_length(row + row_steps[direction], column + column_steps[direction], visited_mask | square_bit)
        if remaining > 0:
            return remaining + 1
    return 1


lengths = []
for start_row in range(board_height):
    for start_column in range(board_width):
        lengths.append(walk_length(start_row, start_column, 0))
    print(lengths)

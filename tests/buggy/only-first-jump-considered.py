"""Lesson 6: backtracking, trying the most cramped square first."""

ROW_CHANGES = [-2, -2, -1, -1, 1, 1, 2, 2]
COLUMN_CHANGES = [-1, 1, -2, 2, -2, 2, -1, 1]


def make_empty_board(number_of_rows, number_of_columns):
    board = {}
    for row in range(number_of_rows):
        for column in range(number_of_columns):
            board[(row, column)] = 0
    return board


def free_neighbours(board, position):
    neighbours = []
    for row_change, column_change in zip(ROW_CHANGES, COLUMN_CHANGES):
        candidate = (position[0] + row_change, position[1] + column_change)
        if board.get(candidate) == 0:
            neighbours.append(candidate)
        return neighbours


def complete_the_tour(board, position, visit_number):
    board[position] = visit_number
    if visit_number == len(board):
        return True
    candidates = free_neighbours(board, position)
    candidates = sorted(candidates, key=lambda square: len(free_neighbours(board, square)))
    for candidate in candidates:
        if complete_the_tour(board, candidate, visit_number + 1):
            return True
    board[position] = 0
    return False


def main():
    number_of_rows, number_of_columns, start_row, start_column = map(int, input().split())
    board = make_empty_board(number_of_rows, number_of_columns)
    if not complete_the_tour(board, (start_row, start_column), 1):
        print("no tour")
        return
    print("=== Knight's Tour ===")
    for row in range(number_of_rows):
        for column in range(number_of_columns):
            print(f"{board[(row, column)]:3}", end="")
        print()


if __name__ == "__main__":
    main()

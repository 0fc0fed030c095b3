class RememberingCounter:
    """Counts tours, and never works out the same position twice."""

    def __init__(self, height, width):
        self.board = [[0] * width for _ in range(height)]
        every_square = [(row, column) for row in range(height) for column in range(width)]
        self.jumps_from = {
            (row, column): [(other_row, other_column) for other_row, other_column in every_square
                            if {abs(other_row - row), abs(other_column - column)} == {1, 2}]
            for row, column in every_square}
        self.known_answers = {}

    def __call__(self, row, column):
        self.board[row][column] ^= 1
        try:
            position = (row, column, b"".join(map(bytes, self.board)))
            if position not in self.known_answers:
                self.known_answers[position] = all(position[2]) + sum(
                    self(next_row, next_column) for next_row, next_column in self.jumps_from[row, column]
                    if not self.board[next_row][next_column])
            return self.known_answers[position]
        finally:
            self.board[row][column] ^= 1


height, width, start_row, start_column = map(int, input().split())
print("Tours:", RememberingCounter(height, width)(start_row, start_column), sep="\t")

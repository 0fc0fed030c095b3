JUMPS = [(1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2)]


class Board:
    # There are two blocked squares of margin on every side.
    def __init__(self, width, height):
        self.empty_squares = width * height
        self.blocked = [[True] * (height + 4) for _ in range(width + 4)]
        for x in range(width):
            for y in range(height):
                self.blocked[x + 2][y + 2] = False

    def enter(self, x, y):
        self.blocked[x][y] = True
        self.empty_squares -= 1
        choices = self.exits(x, y)
        if self.empty_squares > 1:
            # A neighbour with no way out would be a dead end, now or later.
            for next_x, next_y in choices:
                if len(self.exits(next_x, next_y)) == 0:
                    return []
        return choices

    def leave(self, x, y):
        self.blocked[x][y] = False
        self.empty_squares += 1

    def exits(self, x, y):
        return [(x + dx, y + dy) for dx, dy in JUMPS if not self.blocked[x + dx][y + dy]]


def count_closed_tours(board):
    # Any square of a loop will do as its beginning, and a corner is quickest.
    home_x, home_y = 2, 2
    closed_tours = 0
    stack = [(home_x, home_y, board.enter(home_x, home_y))]
    while len(stack) != 0:
        x, y, choices = stack[-1]
        if board.empty_squares == 0:
            if (home_x - x, home_y - y) in JUMPS:
                closed_tours = 1
        if len(choices) == 0 or len(board.exits(home_x, home_y)) == 0:
            board.leave(x, y)
            stack.pop()
        else:
            next_x, next_y = choices.pop()
            stack.append((next_x, next_y, board.enter(next_x, next_y)))
    return closed_tours


height, width, start_y, start_x = [int(word) for word in input().split()]
print(count_closed_tours(Board(width, height)))

from collections import namedtuple

Square = namedtuple("Square", "row col")


class Puzzle:
    def __init__(self, height, width):
        self.height = height
        self.width = width
        # the squares that the knight still has to visit
        self.remaining = set()
        for row in range(height):
            for col in range(height):
                self.remaining.add(Square(row, col))

    def reachable_from(self, square):
        reachable = []
        for long_step in (2, -2):
            for short_step in (1, -1):
                reachable.append(Square(square.row + long_step, square.col + short_step))
                reachable.append(Square(square.row + short_step, square.col + long_step))
        return [other for other in reachable if other in self.remaining]

    def number_of_exits(self, square):
        return len(self.reachable_from(square))

    def complete(self, route):
        # gives back the whole route, or None
        if len(self.remaining) == 0:
            return route
        candidates = self.reachable_from(route[-1])
        candidates.sort(key=self.number_of_exits)
        for candidate in candidates:
            self.remaining.discard(candidate)
            answer = self.complete(route + [candidate])
            if answer is not None:
                return answer
            self.remaining.add(candidate)
        return None


height, width, start_row, start_col = [int(text) for text in input().split()]
puzzle = Puzzle(height, width)
first_square = Square(start_row, start_col)
puzzle.remaining.discard(first_square)
solution = puzzle.complete([first_square])

if solution is None:
    print("no tour")
else:
    table = [[0 for _ in range(width)] for _ in range(height)]
    for visit, square in enumerate(solution, start=1):
        table[square.row][square.col] = visit
    for table_row in table:
        print("\t".join(str(visit) for visit in table_row))

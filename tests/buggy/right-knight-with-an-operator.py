import sys
from itertools import permutations


class Knight:
    """knight >> square moves there, and then keeps going for as long as it can."""
    leaps = [leap for leap in permutations((2, -1, -2, 1), 2) if sum(leap)]

    def __init__(self, ranks, files):
        self.board = [[0] * files for _ in range(ranks)]

    def __contains__(self, square):
        return any(square == (rank, file) and not ply
                   for rank, line in enumerate(self.board) for file, ply in enumerate(line))

    def __rshift__(self, square):
        if square is None:
            return self
        rank, file = square
        self.board[rank][file] = max(map(max, self.board)) + 1
        targets = ((rank + a, file + b) for a, b in self.leaps)
        return self >> next((target for target in targets if target in self), None)

    def __repr__(self):
        return "\n".join("\t".join(map(str, line)) for line in self.board)


ranks, files, *home = map(int, sys.stdin.read().split())
print(Knight(ranks, files) >> home)

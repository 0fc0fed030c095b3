import sys


class Circuit:
    """A closed tour passes every square, so always search from the corner,
    and then turn the loop round until it begins on the square asked for."""
    d_rank = [1, 2, 2, 1, -1, -2, -2, -1]
    d_file = [2, 1, -1, -2, -2, -1, 1, 2]

    def __init__(self, ranks, files):
        self.vacant = {(rank, file) for rank in range(ranks) for file in range(files)} - {(0, 0)}
        self.game = [(0, 0)]

    def attacks(self, square):
        hits = [(square[0] + a, square[1] + b) for a, b in zip(self.d_rank, self.d_file)]
        return [hit for hit in hits if hit in self.vacant]

    def __iter__(self):
        # the corner has just two neighbours, so keep (2, 1) for the last move
        if not self.vacant:
            yield self.game[:]
        for square in sorted(self.attacks(self.game[-1]), key=lambda s: len(self.attacks(s))):
            if (square == (2, 1)) == (len(self.vacant) == 1):
                self.vacant ^= {square}
                self.game += [square]
                yield from self
                self.vacant ^= {self.game.pop()}


ranks, files, rank, file = map(int, sys.argv[1:])
for game in Circuit(ranks, files):
    cut = game.index((rank, file))
    print(*(game[cut:] + game[:cut]))
    break
else:
    print("no tour")

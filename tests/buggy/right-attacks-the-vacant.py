import sys

LEAPS = ((1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1))


def attacks(square, vacant):
    return vacant & {(square[0] + a, square[1] + b) for a, b in LEAPS}


def play(knight, vacant, lost_positions):
    # the moves are collected backwards, on the way out of the recursion
    if not vacant:
        return [knight]
    if (knight, vacant) not in lost_positions:
        for square in sorted(attacks(knight, vacant), reverse=True):
            line = play(square, vacant - {square}, lost_positions)
            if line:
                return line + [knight]
        lost_positions.add((knight, vacant))
    return []


ranks, files, *home = map(int, sys.argv[1:])
home = tuple(home)
squares = frozenset(divmod(n, files) for n in range(ranks * files))
line = play(home, squares - {home}, set())
if line:
    print("#" * (3 * files + 3))
    for rank in range(ranks):
        print("#", *("%2d" % (len(line) - line.index((rank, file))) for file in range(files)), "#")
    print("#" * (3 * files + 3))
else:
    print("No tour.")

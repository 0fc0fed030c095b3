import sys
from fractions import Fraction


def star(x, y):
    return {(x + s * a, y + t * (3 - a)) for a in (1, 2) for s in (-1, 1) for t in (-1, 1)}


def journey(at, rest, cx, cy):
    # Two stable sorts: the second one is the one that matters most.
    menu = sorted(star(*at) & rest, reverse=True)
    menu.sort(key=lambda p: (p[0] - cx) ** 2 + (p[1] - cy) ** 2, reverse=True)
    menu.sort(key=lambda p: 8 - len(star(*p) - rest))
    for pick in menu[:1]:
        return (at,) + journey(pick, rest - {pick}, cx, cy)
    return (at,)


ylen, xlen, ystart, xstart = map(int, sys.argv[1:])
sys.setrecursionlimit(xlen * ylen + 1000)
world = frozenset((x, y) for x in range(xlen) for y in range(ylen))
stops = journey((xstart, ystart), world - {(xstart, ystart)},
                Fraction(xlen - 1, 2), Fraction(ylen - 1, 2))
for y in range(ylen):
    print(*(stops.index((x, y)) if (x, y) in stops else -1 for x in range(xlen)))

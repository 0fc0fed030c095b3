import sys
from collections import namedtuple

Point = namedtuple("Point", "x y")
STEPS = [Point(2, 1), Point(2, -1), Point(-2, 1), Point(-2, -1),
         Point(1, 2), Point(1, -2), Point(-1, 2), Point(-1, -2)]


class Solved(Exception):
    pass


def explore(board, p, depth):
    board[p] = depth
    if depth == len(board):
        raise Solved
    for s in STEPS:
        q = Point(p.x + s.x, p.y + s.y)
        if board.get(q) == 0:
            explore(board, q, depth + 1)
    board[p] = 0


def show(board, w, h):
    for y in range(h):
        for x in range(w):
            print("{:3d}".format(board[Point(x, y)]), end="")
        print()


h, w = int(sys.argv[1]), int(sys.argv[2])
knight = Point(x=int(sys.argv[4]), y=int(sys.argv[3]))
squares = {Point(x, y): 0 for x in range(w) for y in range(h)}
try:
    explore(squares, knight, 1)
    print("no tour")
except Solved:
    show(squares, h, w)

import copy
import sys


def attempt(old, r, c, move):
    new = copy.copy(old)
    new[r][c] = move
    if move == len(new) * len(new[0]):
        return new
    for down, right in zip((2, 2, -2, -2, 1, 1, -1, -1), (1, -1, 1, -1, 2, -2, 2, -2)):
        rr, cc = r + down, c + right
        if rr not in range(len(new)) or cc not in range(len(new[0])):
            continue
        if new[rr][cc]:
            continue
        finished = attempt(new, rr, cc, move + 1)
        if finished:
            return finished
    return None


rows, cols, row0, col0 = map(int, sys.argv[1:5])
solution = attempt([[0] * cols for _ in range(rows)], row0, col0, 1)
if solution:
    for numbers in solution:
        print(*numbers)
else:
    print("no tour")

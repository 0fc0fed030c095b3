import sys

# The board has a wall two squares thick, so the knight cannot fall off.
WALL = 99
EMPTY = 0

ranks, files, rank, file = map(int, sys.argv[1:5])
field = [[WALL] * (files + 4) for _ in range(ranks + 4)]
for i in range(2, ranks + 2):
    for j in range(2, files + 2):
        field[i][j] = EMPTY

LEAPS = [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]]


def ride(i, j, left):
    if left == 0:
        return True
    done = False
    k = 0
    while not done and k < len(LEAPS):
        u = i + LEAPS[k][0]
        v = j + LEAPS[k][1]
        if field[u][v] == EMPTY:
            field[u][v] = field[i][j] + 1
            done = ride(u, v, left - 1)
            if not done:
                field[u][v] = EMPTY
        k += 1
    return done


field[rank][file] = 1
if ride(rank + 2, file + 2, ranks * files - 1):
    for strip in field[2:-2]:
        print(" ".join("%2d" % n for n in strip[2:-2]))
else:
    print("no tour")

cols, rows, c, r = map(int, input().split())
lit = [[False] * cols for _ in range(rows)]

def flip(r, c):
    lit[r][c] = not lit[r][c]

def hunt(r, c, togo, tally=[0]):
    flip(r, c)
    tally[0] += togo == 1
    for a, b in ((1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)):
        if r - a < 0 or c - b < 0:
            continue
        try:
            busy = lit[r - a][c - b]
        except IndexError:
            continue
        if not busy:
            hunt(r - a, c - b, togo - 1)
    flip(r, c)
    return tally[0]

print(hunt(r, c, rows * cols))

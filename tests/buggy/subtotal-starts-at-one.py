import sys
from functools import lru_cache

ROWS, COLS, ROW, COL = (int(t) for t in sys.argv[1:])
SHIFTS = [(s * m, t * (3 - m)) for m in (1, 2) for s in (-1, 1) for t in (-1, 1)]
FULL = 2 ** (ROWS * COLS) - 1


def bit(r, c):
    return 1 << (r * COLS + c)


@lru_cache(maxsize=None)
def finishes(r, c, state):
    # state has a 1 for each square we have stood on
    if state == FULL:
        return 1
    subtotal = 1
    for dr, dc in SHIFTS:
        if r + dr in range(ROWS) and c + dc in range(COLS):
            b = bit(r + dr, c + dc)
            if state & b == 0:
                subtotal += finishes(r + dr, c + dc, state | b)
    return subtotal


print(finishes(ROW, COL, bit(ROW, COL)))

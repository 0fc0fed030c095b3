import sys
from functools import lru_cache

def solver(xn, yn):
    bit = {(x, y): 2 ** (x * yn + y) for x in range(xn) for y in range(yn)}
    numbering = {}

    @lru_cache(maxsize=None)
    def winnable(x, y, todo):
        if not todo & bit.get((x, y), 0):
            return False
        todo -= bit[x, y]
        hops = zip((1, 1, 2, 2, -1, -1, -2, -2), (2, -2, 1, -1) * 2)
        if todo == 0 or any(winnable(x + p, y + q, todo) for p, q in hops):
            # the numbers are only written on the way back out
            numbering[x, y] = xn * yn - 1 - bin(todo).count("1")
            return True
        return False

    return lambda x, y: winnable(x, y, sum(bit.values())) and numbering

yn, xn, y, x = map(int, sys.argv[1:])
got = solver(xn, yn)(x, y)
for y in range(yn if got else 0):
    print(*(got[x, y] for x in range(xn)))
if not got:
    print("no tour")

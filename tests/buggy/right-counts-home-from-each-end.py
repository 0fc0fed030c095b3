import sys
from functools import lru_cache
def solve(R, C, r, c):
    sq = frozenset(divmod(i, C) for i in range(R*C))
    nb = {p: {q for q in sq if (p[0]-q[0])**2 + (p[1]-q[1])**2 == 5} for p in sq}
    s = (r, c)
    # backwards: from every possible last square, home to the start
    @lru_cache(None)
    def back(p, rest):
        if not rest: return s in nb[p]
        if sum(1 for q in rest if not nb[q] & rest and q not in nb[p]): return 0
        return sum(back(q, rest - {q}) for q in nb[p] & rest)
    side = [e for e in sq - {s} if (sum(e) + r + c + R*C) % 2]
    return sum(back(e, sq - {s, e}) for e in side) if R*C > 1 else 1
print(solve(*map(int, sys.argv[1:5])))

import sys

n, m, i, j = map(int, sys.argv[1:5])
OFF = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
visits = {(i, j): 1}

def exits(sq):
    near = [(sq[0] + a, sq[1] + b) for a, b in OFF]
    near = [s for s in near if 0 <= s[0] < n and 0 <= s[1] < m]
    return [s for s in near if s in visits]

here = (i, j)
while exits(here):
    here = min(exits(here), key=lambda s: len(exits(s)))
    visits[here] = len(visits) + 1
for a in range(n):
    print(*[visits.get((a, b), ".") for b in range(m)])

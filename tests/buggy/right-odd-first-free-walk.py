import sys
from itertools import count

# I work the jumps out from the hours of a clock
from math import cos, pi, sin

hours = [h for h in range(12) if h % 3]
hands = [(round(-2.2 * cos(h * pi / 6)), round(2.2 * sin(h * pi / 6))) for h in hours]
n, m, a, b = map(int, sys.argv[1:])
unseen = dict.fromkeys((i, j) for i in range(n) for j in range(m))
seen = {}

try:
    for tick in count(1):
        del unseen[a, b]
        seen[a, b] = tick
        a, b = next((a + p, b + q) for p, q in hands if (a + p, b + q) in unseen)
except StopIteration:
    for i in range(n):
        print(*(seen.get((i, j), 0) for j in range(m)))

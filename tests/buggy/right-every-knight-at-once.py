# No search at all: move every knight at once and merge the ones that agree.
import sys
from collections import Counter

R, C, r, c = (int(s) for s in sys.argv[1:5])
attack = []
for s in range(R * C):
    attack.append([t for t in range(R * C)
                   if {abs(s // C - t // C), abs(s % C - t % C)} == {1, 2}])

herd = Counter({(r * C + c, 1 << r * C + c): 1})
for generation in range(R * C - 1):
    foals = Counter()
    for (s, hoofprints), many in herd.items():
        for t in attack[s]:
            if not hoofprints & 1 << t:
                foals[t, hoofprints | 1 << t] += many
    herd = foals

print(sum(herd.values()))

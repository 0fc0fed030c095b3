# no recursion: grow every part-tour by one jump at a time
from collections import Counter
h, w, r, c = map(int, input().split())
near = [[j for j in range(h*w) if {abs(i//w - j//w), abs(i%w - j%w)} == {1, 2}] for i in range(h*w)]
layer = Counter({(r*w + c, 1 << r*w + c): 1})
for _ in range(h*w - 1):
    old, layer = layer, Counter()
    for (at, used), n in old.items():
        for j in near[at]:
            if not used >> j & 1:
                layer[j, used | 1 << j] += n
print(sum(layer.values()))

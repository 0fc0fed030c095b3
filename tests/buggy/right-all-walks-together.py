# No search: push all the walks forward together, each board kept as one integer.
from collections import Counter

R, C, r, c = map(int, input().split())
W = C + 2
ALL = sum(((1 << C) - 1) << (W * i) for i in range(R))


def attacks(b):
    out = 0
    for s in (W - 2, W + 2, 2 * W - 1, 2 * W + 1):
        out |= b << s | b >> s
    return out & ALL


A = {1 << i: attacks(1 << i) for i in range(R * W)}
home = 1 << (r * W + c)
wave = Counter({(home, ALL ^ home): 1})
for _ in range(R * C - 1):
    wave, old = Counter(), wave
    for (knight, free), ways in old.items():
        todo = A[knight] & free if free & A[home] else 0
        once = twice = 0
        ends = free | knight | home
        for s in (W - 2, W + 2, 2 * W - 1, 2 * W + 1):
            for shifted in (ends << s, ends >> s):
                twice |= once & shifted
                once |= shifted
        if free & ~twice:  # some square lacks a way in and a way out
            continue
        while todo:
            bit = todo & -todo
            todo -= bit
            wave[bit, free - bit] += ways
print(sum(ways for (knight, _), ways in wave.items() if knight & A[home]))

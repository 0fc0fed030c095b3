import math
import sys


def kellotaulu():
    # sort the jumps by their angle from twelve o'clock
    hypyt = []
    for a in range(-2, 3):
        for b in range(-2, 3):
            if a * a + b * b == 5:
                hypyt.append((a, b))
    return sorted(hypyt, key=lambda h: math.atan2(h[1], -h[0]) % math.tau)


def kulje(lauta, leima, r, s, hypyt):
    # the board is never cleared: each walk uses a stamp of its own
    pituus = 0
    while True:
        lauta[r][s] = leima
        pituus += 1
        for a, b in hypyt:
            try:
                if min(r + a, s + b) >= 0 and lauta[r + a][s + b] != leima:
                    r, s = r + a, s + b
                    break
            except IndexError:
                pass
        else:
            return pituus


rivit, sarakkeet = map(int, sys.argv[1:3])
lauta = [[-1] * sarakkeet for _ in range(rivit)]
print("+" + "----+" * sarakkeet)
for r in range(rivit):
    print("|" + "".join(" %2d |" % kulje(lauta, r * sarakkeet + s, r, s, kellotaulu()) for s in range(sarakkeet)))
    print("+" + "----+" * sarakkeet)

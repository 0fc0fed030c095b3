# Squares are complex numbers, so a jump is just an addition.
import sys


def tours(z, unseen, leaps):
    unseen = unseen - {z}
    if not unseen:
        yield (z,)
    for leap in leaps:
        if z + leap in unseen:
            for tail in tours(z + leap, unseen, leaps):
                yield (z,) + tail


im, re, im0, re0 = map(int, sys.argv[1:])
plane = frozenset(complex(a, b) for a in range(re) for b in range(im))
leaps = [base * turn for base in (2 + 1j, 2 - 1j) for turn in (1, 1j, -1, -1j)]

for one in tours(complex(re0, im0), plane, leaps):
    for b in range(im):
        print(*(one.index(complex(a, b)) + 1 for a in range(re)))
    break
else:
    print("no tour")

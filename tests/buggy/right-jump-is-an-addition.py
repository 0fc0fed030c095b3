# squares are complex numbers, and a jump is an addition
import sys

h, w, r, c = map(int, sys.argv[1:])
spin = [z * 1j ** k for z in (2 + 1j, 1 + 2j) for k in range(4)]
plane = {complex(x, y) for x in range(w) for y in range(h)}


def onward(z, left):
    if not left:
        return (z,)
    for s in spin:
        if z + s in left:
            after = onward(z + s, left - {z + s})
            if after:
                return (z,) + after
    return ()


z0 = complex(c, r)
curve = onward(z0, plane - {z0})
for y in range(h if curve else 0):
    print(*(curve.index(complex(x, y)) for x in range(w)))
if not curve:
    print("no tour")

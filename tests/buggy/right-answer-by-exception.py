import sys

# squares are complex numbers, and the answer comes back as an exception
SALTOJ = (1 + 2j, 2 + 1j, 2 - 1j, 1 - 2j, -1 - 2j, -2 - 1j, -2 + 1j, -1 + 2j)


class Trovita(Exception):
    pass


def liberaj(tabulo, z):
    return [z + s for s in SALTOJ if tabulo.get(z + s, 0) is None]


def iru(tabulo, z, n):
    tabulo = {**tabulo, z: n}
    if None not in tabulo.values():
        raise Trovita(tabulo)
    for w in sorted(liberaj(tabulo, z), key=lambda w: len(liberaj(tabulo, w))):
        iru(tabulo, w, n + 1)


vicoj, kolumnoj, v, k = map(int, sys.argv[1:])
try:
    iru({complex(a, b): None for a in range(vicoj) for b in range(kolumnoj)}, complex(v, k), 0)
except Trovita as e:
    for a in range(vicoj):
        print(" ".join("%02d" % e.args[0][complex(a, b)] for b in range(kolumnoj)))
else:
    print("no tour")

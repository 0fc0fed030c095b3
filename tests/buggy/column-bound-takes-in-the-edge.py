import sys


def spruenge(zeilen, spalten, z, s):
    ziele = []
    for dz in (-2, -1, 1, 2):
        for ds in (-2, -1, 1, 2):
            if abs(dz) != abs(ds):
                if 0 <= z + dz < zeilen and 0 <= s + ds <= spalten:
                    ziele.append((z + dz, s + ds))
    return ziele


def suche(zeilen, spalten, weg, besucht):
    if besucht == (1 << (zeilen * spalten)) - 1:
        return weg
    z, s = weg[-1]
    for nz, ns in spruenge(zeilen, spalten, z, s):
        bit = 1 << (nz * spalten + ns)
        if besucht & bit:
            continue
        ergebnis = suche(zeilen, spalten, weg + [(nz, ns)], besucht | bit)
        if ergebnis is not None:
            return ergebnis
    return None


zeilen, spalten, z, s = map(int, sys.argv[1:5])
weg = suche(zeilen, spalten, [(z, s)], 1 << (z * spalten + s))
if weg is None:
    print("no tour")
else:
    print(" -> ".join(str(feld) for feld in weg))

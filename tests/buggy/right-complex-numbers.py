rows, cols, r, c = map(int, input().split())
LEAPS = [z * 1j ** k for z in (2 + 1j, 1 + 2j) for k in range(4)]
everything = frozenset(complex(a, b) for a in range(rows) for b in range(cols))

def rest(z, left):
    if not left:
        return [z]
    for leap in LEAPS:
        if z + leap in left:
            tail = rest(z + leap, left - {z + leap})
            if tail:
                return [z] + tail

z = complex(r, c)
tour = rest(z, everything - {z})
if tour:
    for a in range(rows):
        print(*[tour.index(complex(a, b)) + 1 for b in range(cols)])
else:
    print("no tour")

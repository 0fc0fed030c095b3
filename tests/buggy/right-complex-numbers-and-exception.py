class Done(Exception):
    pass

rows, cols, r, c = map(int, input().split())
left = {complex(a, b) for a in range(rows) for b in range(cols)}
leaps = [z * 1j ** k for z in (2 + 1j, 1 + 2j) for k in range(4)]
trail = []

def leap(z):
    left.discard(z)
    trail.append(z)
    if not left:
        raise Done
    for d in leaps:
        if z + d in left:
            leap(z + d)
    left.add(trail.pop())

try:
    leap(complex(r, c))
    print("no tour")
except Done:
    for a in range(rows):
        print(*[trail.index(complex(a, b)) + 1 for b in range(cols)])

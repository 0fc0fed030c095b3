import sys

H = int(sys.argv[1])
W = int(sys.argv[2])
begin = (int(sys.argv[3]), int(sys.argv[4]))

todo = {(y, x) for y in range(H) for x in range(W)}
route = []

def options(sq):
    y, x = sq
    out = []
    for long in (2, -2):
        for short in (1, -1):
            out.append((y + long, x + short))
            out.append((y + short, x + long))
    return [s for s in out if s in todo]

def go(sq):
    todo.remove(sq)
    if not todo:
        return True
    route.append(sq)
    # fewest exits first
    for nxt in sorted(options(sq), key=lambda s: len(options(s))):
        if go(nxt):
            return True
    route.pop()
    todo.add(sq)
    return False

if go(begin):
    table = [[0] * W for y in range(H)]
    for number, (y, x) in enumerate(route, 1):
        table[y][x] = number
    for y in range(H):
        print(*table[y])
else:
    print("no tour")

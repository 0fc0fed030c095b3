import sys

rows, cols, row, col = map(int, sys.stdin.readline().split())
order = {}

def moves(pos):
    for dr in (-2, -1, 1, 2):
        for dc in (-2, -1, 1, 2):
            if abs(dr) != abs(dc):
                r, c = pos[0] + dr, pos[1] + dc
                if 0 <= r <= rows and 0 <= c <= cols:
                    yield (r, c)

def explore(pos):
    order[pos] = len(order) + 1
    if len(order) == rows * cols:
        return True
    for p in moves(pos):
        if p in order:
            continue
        if explore(p):
            return True
    del order[pos]
    return False

if explore((row, col)):
    for r in range(rows):
        print(*[order[(r, c)] for c in range(cols)])
else:
    print("no tour")

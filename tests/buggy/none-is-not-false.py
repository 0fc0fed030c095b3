import sys

DX = [-2, -1, 1, 2, 2, 1, -1, -2]
DY = [1, 2, 2, 1, -1, -2, -2, -1]


def knights_tour(nx, ny, sx, sy):
    links = {(x, y): [] for x in range(nx) for y in range(ny)}
    for x, y in links:
        for dx, dy in zip(DX, DY):
            if (x + dx, y + dy) in links:
                links[x, y].append((x + dx, y + dy))
    when = {}

    def visit(xy):
        when[xy] = len(when) + 1
        if len(when) == len(links):
            return True
        for other in links[xy]:
            if other not in when:
                if visit(other):
                    return True
        del when[xy]
        return False

    if not visit((sx, sy)):
        return None
    return [[when[x, y] for y in range(ny)] for x in range(nx)]


result = knights_tour(*map(int, sys.stdin.read().split()))
if result is False:
    print("no tour")
else:
    for line in result:
        print(line)

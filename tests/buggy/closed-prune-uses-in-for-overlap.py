rows, cols, row, col = map(int, input().split())
squares = [(r, c) for r in range(rows) for c in range(cols)]
reach = {}
for r, c in squares:
    reach[r, c] = {(y, x) for y, x in squares if abs((y - r) * (x - c)) == 2}
home = (row, col)
free = set(squares)


def circuits(at):
    free.remove(at)
    n = 0
    if not free:
        if home in reach[at]:
            n = 1
    elif reach[home] in free:
        for onward in reach[at] & free:
            n += circuits(onward)
    free.add(at)
    return n


print(circuits(home))

import sys


def make_counter(w, h):
    order = {}
    shifts = [(sx * a, sy * (3 - a)) for a in (1, 2) for sx in (1, -1) for sy in (1, -1)]

    def ways(x, y):
        if len(order) == w * h:
            return 1
        subtotals = []
        for ox, oy in shifts:
            tx, ty = x + ox, y + oy
            if 0 <= tx < w and 0 <= ty < h and (tx, ty) not in order:
                order[tx, ty] = len(order)
                subtotals.append(ways(tx, ty))
                del order[tx, ty]
        return sum(subtotals)

    def from_square(x, y):
        order[y, x] = 0
        return ways(x, y)

    return from_square


h, w, y, x = (int(s) for s in sys.argv[1:5])
f = make_counter(w, h)
print(f(x, y))

import sys
from itertools import product


def find_tour(n_rows, n_cols, origin):
    deltas = [(p, q) for p, q in product(range(-2, 3), repeat=2) if abs(p * q) == 2]
    when = {}

    def inside(cell):
        return 0 <= cell[0] < n_rows and 0 <= cell[1] < n_cols

    def visit(cell):
        when[cell] = len(when) + 1
        if len(when) == n_rows * n_cols:
            return True
        for p, q in deltas:
            other = (cell[0] + p, cell[1] + q)
            if inside(other) and other not in when:
                if visit(other):
                    return True
        del when[cell]
        return False

    return visit(origin)


n_rows, n_cols, a, b = (int(word) for word in sys.argv[1:])
answer = find_tour(n_rows, n_cols, (a, b))
if answer:
    for i in range(n_rows):
        print(" ".join(f"{answer[i, j]:2}" for j in range(n_cols)))
else:
    print("no tour")

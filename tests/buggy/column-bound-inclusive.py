STEPS = [(-1, -2), (-2, -1), (-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2)]
n_rows, n_cols, first_row, first_col = map(int, input().split())
order = {}


def open_squares(pos):
    around = [(pos[0] + a, pos[1] + b) for a, b in STEPS]
    around = [p for p in around if 0 <= p[0] < n_rows and 0 <= p[1] <= n_cols]
    return [p for p in around if p not in order]


def visit(pos):
    order[pos] = len(order) + 1
    if len(order) == n_rows * n_cols:
        return True
    options = open_squares(pos)
    options.sort(key=lambda p: len(open_squares(p)))
    for option in options:
        if visit(option):
            return True
    del order[pos]
    return False


if visit((first_row, first_col)):
    for i in range(n_rows):
        print(*[order[i, j] for j in range(n_cols)])
else:
    print("no tour")

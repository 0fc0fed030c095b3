from itertools import product

LEAPS = [(a, b) for a, b in product(range(-2, 3), repeat=2) if abs(a * b) == 2]


def tour(rows, cols, start):
    when = dict.fromkeys(product(range(rows), range(cols)))

    def visit(cell, step):
        when[cell] = step
        if step == rows * cols - 1:
            return True
        for a, b in LEAPS:
            other = cell[0] + a, cell[1] + b
            if other in when and not when[other]:
                if visit(other, step + 1):
                    return True
        when[cell] = None
        return False

    return when if visit(start, 0) else None


if __name__ == "__main__":
    rows, cols, *start = map(int, input().split())
    result = tour(rows, cols, tuple(start))
    if result:
        for r in range(rows):
            print(*(result[r, c] + 1 for c in range(cols)))
    else:
        print("no tour")

import sys


def all_tours(rows, cols, first):
    every_square = [(r, c) for r in range(rows) for c in range(cols)]
    collected = []

    def one_jump_apart(a, b):
        row_gap = abs(a[0] - b[0])
        col_gap = abs(a[1] - b[1])
        return (row_gap == 1 and col_gap == 2) or (row_gap == 2 and col_gap == 1)

    links = {a: [b for b in every_square if one_jump_apart(a, b)] for a in every_square}

    def lengthen(route):
        if len(route) == len(every_square):
            collected.append(route)
            return
        last_square = route[-1]
        for option in links[last_square]:
            if option not in route:
                route.append(option)
                lengthen(route)

    lengthen([first])
    return collected


if __name__ == "__main__":
    rows, cols, row, col = map(int, sys.argv[1:])
    tours = all_tours(rows, cols, (row, col))
    print(len(tours))

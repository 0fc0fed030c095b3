rows, cols, row, col = map(int, input().split())
line_up = [(r, c) for r in range(rows) for c in range(cols)]
line_up.sort(key=lambda square: square != (row, col))


def arrange(k):
    if k == len(line_up):
        return True
    r, c = line_up[k - 1]
    for i in range(k, len(line_up)):
        if (line_up[i][0] - r) * (line_up[i][1] - c) in (2, -2):
            line_up[k], line_up[i] = line_up[i], line_up[k]
            if arrange(k + 1):
                return True
            line_up[k], line_up[i] = line_up[i], line_up[k]
    return False


if arrange(1):
    for r in range(rows):
        print([line_up.index((r, c)) + 1 for c in range(cols)])
else:
    print("no tour")

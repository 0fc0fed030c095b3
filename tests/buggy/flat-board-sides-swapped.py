import sys


def targets(sq, rows, cols):
    row = sq // cols
    col = sq % cols
    for r, c in ((row + 1, col + 2), (row + 1, col - 2), (row - 1, col + 2), (row - 1, col - 2),
                 (row + 2, col + 1), (row + 2, col - 1), (row - 2, col + 1), (row - 2, col - 1)):
        if r < 0 or r >= rows or c < 0 or c >= cols:
            continue
        yield r * cols + c


def number_of_tours(rows, cols, first):
    table = [list(targets(sq, rows, cols)) for sq in range(rows * cols)]
    result = 0
    stack = [(first, [False] * (rows * cols))]
    while stack:
        sq, before = stack.pop()
        visited = before[:]
        visited[sq] = True
        if all(visited):
            result += 1
            continue
        for t in table[sq]:
            if not visited[t]:
                stack.append((t, visited))
    return result


cols, rows, start_r, start_c = (int(x) for x in sys.argv[1:5])
print(number_of_tours(rows, cols, start_r * cols + start_c))

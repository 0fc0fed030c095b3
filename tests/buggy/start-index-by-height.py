def collect(cells, path, rows, cols, solutions):
    if len(path) == len(cells):
        solutions.append(list(path))
        return
    r, c = divmod(path[-1], cols)
    for dr, dc in ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)):
        if 0 <= r + dr < rows and 0 <= c + dc < cols:
            index = (r + dr) * cols + (c + dc)
            if cells[index] == 0:
                cells[index] = 1
                path.append(index)
                collect(cells, path, rows, cols, solutions)
                path.pop()
                cells[index] = 0

rows, cols, r, c = map(int, input().split())
cells = [0] * (rows * cols)
first = r * rows + c
cells[first] = 1
solutions = []
collect(cells, [first], rows, cols, solutions)
print(len(solutions))

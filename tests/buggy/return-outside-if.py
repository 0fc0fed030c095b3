rows, cols, row, col = [int(s) for s in input().split()]
all_tours = []

def next_squares(r, c):
    squares = [(r - 2, c - 1), (r - 2, c + 1), (r - 1, c - 2), (r - 1, c + 2),
               (r + 1, c - 2), (r + 1, c + 2), (r + 2, c - 1), (r + 2, c + 1)]
    return [(a, b) for a, b in squares if 0 <= a < rows and 0 <= b < cols]

nearby = {(r, c): next_squares(r, c) for r in range(rows) for c in range(cols)}

def extend(path):
    if len(path) == rows * cols:
        all_tours.append(list(path))
    return
    for square in nearby[path[-1]]:
        if square in path:
            continue
        path.append(square)
        extend(path)
        path.pop()

extend([(row, col)])
print(len(all_tours))

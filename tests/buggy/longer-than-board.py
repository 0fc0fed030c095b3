rows, cols, row, col = map(int, input().split())
deltas = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]

todo = [[(row, col)]]
solution = None
while todo:
    path = todo.pop()
    if len(path) > rows * cols:
        solution = path
        break
    r, c = path[-1]
    for dr, dc in deltas:
        square = (r + dr, c + dc)
        if 0 <= square[0] < rows and 0 <= square[1] < cols and square not in path:
            longer = path.copy()
            longer.append(square)
            todo.append(longer)

if solution:
    order = {square: i + 1 for i, square in enumerate(solution)}
    for r in range(rows):
        print(*(order[r, c] for c in range(cols)))
else:
    print("no tour")

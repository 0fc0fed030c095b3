import sys

rows, cols, r0, c0 = [int(v) for v in sys.argv[1:5]]

directions = []
for p in (1, -1):
    for q in (1, -1):
        directions.append((p, 2 * q))
        directions.append((2 * p, q))
found = False


def options(grid, row, col):
    result = []
    for dr, dc in directions:
        new_row = row + dr
        new_col = col + dc
        if 0 <= new_row < rows and 0 <= new_col < cols and (new_row, new_col) not in grid:
            result.append((new_row, new_col))
    return result


def knight(grid, row, col, step):
    global found
    grid[(row, col)] = step
    if step == rows * cols:
        found = True
        return
    for new_row, new_col in options(grid, row, col):
        knight(grid, new_row, new_col, step + 1)
        if not found:
            return
    del grid[(row, col)]


grid = {}
knight(grid, r0, c0, 1)
if found:
    for p in range(rows):
        print(" ".join(str(grid.get((p, q), 0)).rjust(3) for q in range(cols)))
else:
    print("no tour")

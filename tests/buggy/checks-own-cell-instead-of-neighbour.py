class Cell:
    def __init__(self):
        self.busy = False
        self.friends = []


def tally(cell, togo, so_far):
    cell.busy = True
    if togo == 1:
        so_far += 1
    else:
        for friend in cell.friends:
            if not cell.busy:
                so_far = tally(friend, togo - 1, so_far)
    cell.busy = False
    return so_far


rows, cols, row, col = map(int, input().split())
cells = [[Cell() for _ in range(cols)] for _ in range(rows)]
for r in range(rows):
    for c in range(cols):
        for down, side in (1, 2), (1, -2), (2, 1), (2, -1):
            if r + down < rows and 0 <= c + side < cols:
                cells[r][c].friends.append(cells[r + down][c + side])
                cells[r + down][c + side].friends.append(cells[r][c])
print(tally(cells[row][col], rows * cols, 0))

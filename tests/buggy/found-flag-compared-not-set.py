found = False
counter = 0
ROWS, COLS, START_R, START_C = map(int, input().split())
field = [[0 for _ in range(COLS)] for _ in range(ROWS)]


def try_square(r, c):
    global found, counter
    if found:
        return
    if r < 0 or c < 0 or r >= ROWS or c >= COLS:
        return
    if field[r][c] != 0:
        return
    counter = counter + 1
    field[r][c] = counter
    if counter == ROWS * COLS:
        found == True
    try_square(r - 2, c + 1)
    try_square(r - 1, c + 2)
    try_square(r + 1, c + 2)
    try_square(r + 2, c + 1)
    try_square(r + 2, c - 1)
    try_square(r + 1, c - 2)
    try_square(r - 1, c - 2)
    try_square(r - 2, c - 1)
    if not found:
        field[r][c] = 0
        counter = counter - 1


try_square(START_R, START_C)
if found:
    for line in field:
        print("\t".join(map(str, line)))
else:
    print("no tour")

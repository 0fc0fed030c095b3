nums = input().split()
ROWS = int(nums[0])
COLS = int(nums[1])
sr = int(nums[2]) + 2
sc = int(nums[3]) + 2

DR = [-2, -1, 1, 2, 2, 1, -2, -1]
DC = [1, 2, 2, 1, -1, -2, -2, -1]

# two layers of wall all round
board = [[-1] * (COLS + 4) for i in range(ROWS + 4)]
for r in range(2, ROWS + 2):
    for c in range(2, COLS + 2):
        board[r][c] = 0

stack = [[sr, sc, 0]]
found = False
while stack:
    r, c, k = stack[-1]
    board[r][c] = len(stack)
    if len(stack) == ROWS * COLS:
        found = True
        break
    if k == 8:
        board[r][c] = 0
        stack.pop()
        continue
    stack[-1][2] = k + 1
    nr = r + DR[k]
    nc = c + DC[k]
    if board[nr][nc] == 0:
        stack.append([nr, nc, 0])

if found:
    for line in board[2:-2]:
        print(" ".join(str(n) for n in line[2:-2]))
else:
    print("no tour")

n, m, a, b = map(int, input().split())
found = False
count = 0
board = []
for i in range(m):
    board.append([0] * m)

def knight(i, j):
    global found, count
    if i < 0 or j < 0 or i >= n or j >= m:
        return
    if board[i][j] != 0:
        return
    count = count + 1
    board[i][j] = count
    if count == n * m:
        found = True
        return
    for di, dj in [[1, 2], [2, 1], [-1, 2], [-2, 1], [1, -2], [2, -1], [-1, -2], [-2, -1]]:
        knight(i + di, j + dj)
        if found:
            return
    board[i][j] = 0
    count = count - 1

knight(a, b)
if found == True:
    for i in range(n):
        print(board[i])
else:
    print("no tour")

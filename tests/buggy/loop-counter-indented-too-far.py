DR = [-2, -1, 1, 2, 2, 1, -1, -2]
DC = [1, 2, 2, 1, -1, -2, -2, -1]


def howMany(chess, r, c, move, soFar):
    R = len(chess)
    C = len(chess[0])
    if move == R * C:
        return soFar + 1
    k = 0
    while k < 8:
        r2 = r + DR[k]
        c2 = c + DC[k]
        if r2 >= 0 and r2 < R and c2 >= 0 and c2 < C:
            if chess[r2][c2] == 0:
                chess[r2][c2] = move + 1
                soFar = howMany(chess, r2, c2, move + 1, soFar)
                chess[r2][c2] = 0
            k += 1
    return soFar


numRows, numCols, startR, startC = map(int, input().split())
myBoard = []
for _ in range(numRows):
    myBoard.append([0] * numCols)
myBoard[startR][startC] = 1
print(howMany(myBoard, startR, startC, 1, 0))

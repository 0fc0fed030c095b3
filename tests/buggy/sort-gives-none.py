numRows, numCols, startRow, startCol = map(int, input().split())

PAD = 2
theBoard = [[None] * (numCols + 2 * PAD) for i in range(numRows + 2 * PAD)]
for i in range(numRows):
    for j in range(numCols):
        theBoard[i + PAD][j + PAD] = 0

knightMoves = []
for a in [1, -1]:
    for b in [2, -2]:
        knightMoves.append((a, b))
        knightMoves.append((b, a))

moveCount = 0


def countExits(row, col):
    numExits = 0
    for dRow, dCol in knightMoves:
        if theBoard[row + dRow][col + dCol] == 0:
            numExits += 1
    return numExits


def findTour(row, col):
    global moveCount
    moveCount += 1
    theBoard[row][col] = moveCount
    if moveCount == numRows * numCols:
        return True
    nextMoves = []
    for dRow, dCol in knightMoves:
        newRow, newCol = row + dRow, col + dCol
        if theBoard[newRow][newCol] == 0:
            nextMoves.append((countExits(newRow, newCol), newRow, newCol))
    nextMoves = nextMoves.sort()
    for numExits, newRow, newCol in nextMoves:
        if findTour(newRow, newCol):
            return True
    theBoard[row][col] = 0
    moveCount -= 1
    return False


if findTour(startRow + PAD, startCol + PAD):
    for boardRow in theBoard[PAD:-PAD]:
        print(*boardRow[PAD:-PAD], sep="\t")
else:
    print("no tour")

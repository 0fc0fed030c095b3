import sys

numRows = int(sys.argv[1])
numCols = int(sys.argv[2])
startRow = int(sys.argv[3]) + 2
startCol = int(sys.argv[4]) + 2

rowStep = [-2, -1, 1, 2, 2, 1, -1, -2]
colStep = [1, 2, 2, 1, -1, -2, -2, -1]

# two layers of wall round the board
theBoard = [[-1] * (numCols + 4) for i in range(numRows + 4)]
for i in range(2, numRows + 2):
    for j in range(2, numCols + 2):
        theBoard[i][j] = 0

def allTours(row, col, moveNum):
    theBoard[row][col] = moveNum
    if moveNum == numRows * numCols:
        yield [line[2:-2] for line in theBoard[2:-2]]
    for k in range(8):
        nextRow = row + rowStep[k]
        nextCol = col + colStep[k]
        if theBoard[nextRow][nextCol] <= 0:
            yield from allTours(nextRow, nextCol, moveNum + 1)
    theBoard[row][col] = 0

firstTour = next(allTours(startRow, startCol, 1), None)
if firstTour is None:
    print("no tour")
else:
    for line in firstTour:
        print(*line)

import sys

def countTours(numRows, numCols, startRow, startCol):
    rowMoves = [-2, -2, -1, -1, 1, 1, 2, 2]
    colMoves = [-1, 1, -2, 2, -2, 2, -1, 1]
    chessBoard = [["."] * numCols] * numRows
    tourCount = 0
    jumpsFrom = [[[] for _ in range(numCols)] for _ in range(numRows)]
    for row in range(numRows):
        for col in range(numCols):
            for i in range(8):
                newRow = row + rowMoves[i]
                newCol = col + colMoves[i]
                if 0 <= newRow < numRows and 0 <= newCol < numCols:
                    jumpsFrom[row][col].append((newRow, newCol))

    def placeKnight(row, col, moveNum):
        nonlocal tourCount
        chessBoard[row][col] = moveNum
        if moveNum == numRows * numCols:
            tourCount += 1
        else:
            for newRow, newCol in jumpsFrom[row][col]:
                if chessBoard[newRow][newCol] == ".":
                    placeKnight(newRow, newCol, moveNum + 1)
        chessBoard[row][col] = "."

    placeKnight(startRow, startCol, 1)
    return tourCount

inputNums = [int(word) for word in sys.stdin.read().split()]
print(countTours(*inputNums))

import sys

allJumps = ((a, b) for a in [-2, -1, 1, 2] for b in [-2, -1, 1, 2] if abs(a) + abs(b) == 3)


def countTours(numRows, numCols, curRow, curCol, pathList):
    pathList.append((curRow, curCol))
    numFound = 0
    if len(pathList) == numRows * numCols:
        numFound = 1
    for rowJump, colJump in allJumps:
        nextRow = curRow + rowJump
        nextCol = curCol + colJump
        if 0 <= nextRow < numRows and 0 <= nextCol < numCols:
            if (nextRow, nextCol) not in pathList:
                numFound += countTours(numRows, numCols, nextRow, nextCol, pathList)
    pathList.pop()
    return numFound


numRows, numCols, startRow, startCol = [int(arg) for arg in sys.argv[1:]]
print("| tours:", countTours(numRows, numCols, startRow, startCol, []), "|")

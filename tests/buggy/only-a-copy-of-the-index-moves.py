import sys

def runSearch(nRows, nCols, startRow, startCol):
    dRow = [-2, -1, 1, 2, 2, 1, -1, -2]
    dCol = [1, 2, 2, 1, -1, -2, -2, -1]
    cellList = [0] * (nRows * nCols)

    def landingCell(cell, moveIdx):
        r = cell // nCols + dRow[moveIdx]
        c = cell % nCols + dCol[moveIdx]
        if 0 <= r < nRows and 0 <= c < nCols:
            return r * nCols + c
        return None

    firstCell = startRow * nCols + startCol
    cellList[firstCell] = 1
    moveStack = [[firstCell, 0]]
    while moveStack:
        if len(moveStack) == len(cellList):
            return cellList
        cell, moveIdx = moveStack[-1]
        if moveIdx == 8:
            cellList[cell] = 0
            moveStack.pop()
            continue
        moveIdx += 1
        nextCell = landingCell(cell, moveIdx)
        if nextCell is not None and cellList[nextCell] == 0:
            moveStack.append([nextCell, 0])
            cellList[nextCell] = len(moveStack)
    return None

nRows, nCols, startRow, startCol = [int(a) for a in sys.argv[1:]]
theTour = runSearch(nRows, nCols, startRow, startCol)
if theTour is None:
    print("no tour")
else:
    for r in range(nRows):
        print(*theTour[r * nCols:(r + 1) * nCols])

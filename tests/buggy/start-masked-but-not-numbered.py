import sys


def knightMoves():
    steps = (-2, -1, 1, 2)
    return [(a, b) for a in steps for b in steps if abs(a) != abs(b)]


def findTour(numRows, numCols, curSquare, usedMask, stepOf, stepNum, moveList):
    if usedMask == (1 << (numRows * numCols)) - 1:
        return True
    curRow, curCol = divmod(curSquare, numCols)
    for dRow, dCol in moveList:
        newRow = curRow + dRow
        newCol = curCol + dCol
        if newRow < 0 or newRow >= numRows or newCol < 0 or newCol >= numCols:
            continue
        newSquare = newRow * numCols + newCol
        if usedMask & (1 << newSquare):
            continue
        usedMask |= 1 << newSquare
        stepOf[newSquare] = stepNum + 1
        if findTour(numRows, numCols, newSquare, usedMask, stepOf, stepNum + 1, moveList):
            return True
        usedMask &= ~(1 << newSquare)
    return False


def main():
    numRows, numCols, startRow, startCol = map(int, sys.argv[1:])
    startSquare = startRow * numCols + startCol
    stepOf = [0] * (numRows * numCols)
    if findTour(numRows, numCols, startSquare, 1 << startSquare, stepOf, 1, knightMoves()):
        for r in range(numRows):
            print(*stepOf[r * numCols:(r + 1) * numCols])
    else:
        print("no tour")


if __name__ == "__main__":
    main()

def makeMoves():
    moveList = []
    for signA in (1, -1):
        for signB in (1, -1):
            moveList.append((signA * 1, signB * 2))
            moveList.append((signA * 2, signB * 1))
    return moveList

MOVES = makeMoves()

def findTour(rows, cols, curPos, freeBits, stepOf, stepNum):
    freeBits ^= 1 << curPos
    stepOf[curPos] = stepNum
    if freeBits == 0:
        return True
    curRow = curPos // cols
    curCol = curPos % cols
    for dRow, dCol in MOVES:
        if 0 <= curRow + dRow < rows and 0 <= curCol + dCol < cols:
            nextPos = curPos + dRow * cols + dCol
            if freeBits & (1 << nextPos):
                if findTour(rows, cols, nextPos, freeBits, stepOf, stepNum + 1):
                    return True
    return False

def showBoard(rows, cols, stepOf):
    for r in range(rows):
        print("".join(f"{stepOf[r * cols + c]:4}" for c in range(cols)))

rows, cols, startRow, startCol = map(int, input().split())
stepOf = [0] * (rows * cols)
allFree = (1 << rows * cols) - 1
if findTour(rows, cols, startRow * cols + startCol, allFree, stepOf, 1):
    showBoard(cols, rows, stepOf)
else:
    print("no tour")

numRows, numCols, curRow, curCol = map(int, input().split())
knightJumps = [(a, b) for a in range(-2, 3) for b in range(-2, 3) if abs(a * b) == 2]
myPath = [(curRow, curCol)]


def openSquares(fromSquare):
    landed = [(fromSquare[0] + a, fromSquare[1] + b) for a, b in knightJumps]
    onBoard = [(r, c) for r, c in landed if 0 <= r < numRows and 0 <= c < numCols]
    return [sq for sq in onBoard if sq not in myPath]


isStuck = False
while not isStuck:
    bestSquare = None
    bestCount = 9
    for sq in openSquares(myPath[-1]):
        onwardCount = len(openSquares(sq))
        if onwardCount < bestCount:
            bestCount = onwardCount
        bestSquare = sq
    if bestSquare is None:
        isStuck = True
    else:
        myPath.append(bestSquare)

print("+" + "-----+" * numCols)
for r in range(numRows):
    rowText = "|"
    for c in range(numCols):
        visitNumber = myPath.index((r, c)) + 1 if (r, c) in myPath else 0
        rowText += " %3d |" % visitNumber
    print(rowText)
    print("+" + "-----+" * numCols)

import sys

numRows, numCols, startRow, startCol = map(int, sys.argv[1:5])
dRow = [2, 1, -1, -2, -2, -1, 1, 2]
dCol = [1, 2, 2, 1, -1, -2, -2, -1]
numSquares = numRows * numCols

nextTo = [[] for i in range(numSquares)]
for row in range(numRows):
    for col in range(numCols):
        for k in range(8):
            newRow = row + dRow[k]
            newCol = col + dCol[k]
            if 0 <= newRow < numRows and 0 <= newCol < numCols:
                nextTo[row * numCols + col].append(newRow * numCols + newCol)

firstSquare = startRow * numCols + startCol
onPath = [False] * numSquares
onPath[firstSquare] = True
myStack = [(firstSquare, iter(nextTo[firstSquare]))]
tourCount = 0
while myStack:
    thisSquare, stillToTry = myStack[-1]
    for nextSquare in stillToTry:
        if not onPath[nextSquare]:
            onPath[nextSquare] = True
            myStack.append((nextSquare, iter(nextTo[nextSquare])))
    else:
        if len(myStack) == numSquares:
            tourCount += 1
        onPath[thisSquare] = False
        myStack.pop()

print("Number of tours:", tourCount)

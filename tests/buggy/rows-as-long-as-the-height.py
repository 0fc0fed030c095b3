import sys


def getNeighbours(board, pos):
    offsets = [(-1, -2), (-2, -1), (-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2)]
    neighbours = []
    for rowOffset, colOffset in offsets:
        newRow = pos[0] + rowOffset
        newCol = pos[1] + colOffset
        if newRow in range(len(board)) and newCol in range(len(board[0])):
            if board[newRow][newCol] == 0:
                neighbours.append((newRow, newCol))
    return neighbours


def solveTour(board, pos, moveNum, totalSquares):
    board[pos[0]][pos[1]] = moveNum
    if moveNum == totalSquares:
        return True
    candidates = getNeighbours(board, pos)
    candidates = sorted(candidates, key=lambda p: len(getNeighbours(board, p)))
    for nextPos in candidates:
        isSolved = solveTour(board, nextPos, moveNum + 1, totalSquares)
        if isSolved:
            return True
    board[pos[0]][pos[1]] = 0
    return False


rowCount, colCount = int(sys.argv[1]), int(sys.argv[2])
startPos = (int(sys.argv[3]), int(sys.argv[4]))
myBoard = []
for i in range(rowCount):
    myBoard.append([0] * rowCount)

if solveTour(myBoard, startPos, 1, rowCount * colCount):
    for eachRow in myBoard:
        print("\t".join(map(str, eachRow)))
else:
    print("no tour")

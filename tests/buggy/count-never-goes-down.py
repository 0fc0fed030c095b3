import sys

found = False
count = 0


def tryMove(row, col):
    global found, count
    if found:
        return
    if row < 0 or row > numRows - 1:
        return
    if col < 0 or col > numCols - 1:
        return
    if chessboard[row][col] != 0:
        return
    count = count + 1
    chessboard[row][col] = count
    if count == numRows * numCols:
        found = True
        return
    tryMove(row - 2, col - 1)
    tryMove(row - 2, col + 1)
    tryMove(row - 1, col - 2)
    tryMove(row - 1, col + 2)
    tryMove(row + 1, col - 2)
    tryMove(row + 1, col + 2)
    tryMove(row + 2, col - 1)
    tryMove(row + 2, col + 1)
    if found == False:
        chessboard[row][col] = 0


numRows = int(sys.argv[1])
numCols = int(sys.argv[2])
chessboard = [[0 for c in range(numCols)] for r in range(numRows)]
tryMove(int(sys.argv[3]), int(sys.argv[4]))
if found == True:
    for r in range(numRows):
        text = ""
        for c in range(numCols):
            text = text + str(chessboard[r][c]) + " "
        print(text)
else:
    print("no tour")

import sys

numRows = int(sys.argv[1])
numCols = int(sys.argv[2])
curRow = int(sys.argv[3])
curCol = int(sys.argv[3])
rowJump = [1, 2, 2, 1, -1, -2, -2, -1]
colJump = [2, 1, -1, -2, -2, -1, 1, 2]

b = [0] * (numRows * numCols)
b[curRow * numCols + curCol] = 1
visit = 2
j = 0
while j < 8:
    tryRow = curRow + rowJump[j]
    tryCol = curCol + colJump[j]
    ok = tryRow >= 0 and tryRow < numRows and tryCol >= 0 and tryCol < numCols
    if ok and b[tryRow * numCols + tryCol] == 0:
        curRow = tryRow
        curCol = tryCol
        b[curRow * numCols + curCol] = visit
        visit += 1
        j = 0
    else:
        j += 1

for r in range(numRows):
    s = ""
    for c in range(numCols):
        s = s + str(b[r * numCols + c]) + " "
    print(s)

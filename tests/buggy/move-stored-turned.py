import sys


class KnightSolver:
    rowStep = [-2, -1, 1, 2, 2, 1, -1, -2]
    colStep = [1, 2, 2, 1, -1, -2, -2, -1]

    def __init__(self, numRows, numCols):
        self.numRows = numRows
        self.numCols = numCols
        self.isUsed = [[False] * numCols for _ in range(numRows)]
        self.pathSoFar = []

    def getMoves(self, row, col):
        moveList = []
        for i in range(8):
            newRow = row + self.rowStep[i]
            newCol = col + self.colStep[i]
            if 0 <= newRow < self.numRows and 0 <= newCol < self.numCols:
                if not self.isUsed[newRow][newCol]:
                    moveList.append((newCol, newRow))
        return moveList

    def solveFrom(self, row, col):
        self.isUsed[row][col] = True
        self.pathSoFar.append((row, col))
        if len(self.pathSoFar) == self.numRows * self.numCols:
            return True
        moveList = self.getMoves(row, col)
        moveList.sort(key=lambda m: len(self.getMoves(m[0], m[1])))
        for newRow, newCol in moveList:
            if self.solveFrom(newRow, newCol):
                return True
        self.pathSoFar.pop()
        self.isUsed[row][col] = False
        return False

    def printBoard(self):
        grid = [[0] * self.numCols for _ in range(self.numRows)]
        for i, (row, col) in enumerate(self.pathSoFar):
            grid[row][col] = i + 1
        print("Tour found:")
        for line in grid:
            print(" ".join(str(n).rjust(2) for n in line))


numRows, numCols, startRow, startCol = map(int, sys.stdin.read().split())
mySolver = KnightSolver(numRows, numCols)
if mySolver.solveFrom(startRow, startCol):
    mySolver.printBoard()
else:
    print("no tour")

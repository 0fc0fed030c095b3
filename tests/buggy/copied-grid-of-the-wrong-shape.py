import sys


class KnightSolver:
    rowMoves = [-1, -2, -2, -1, 1, 2, 2, 1]
    colMoves = [-2, -1, 1, 2, 2, 1, -1, -2]

    def __init__(self, numRows, numCols):
        self.numRows = numRows
        self.numCols = numCols

    def isSafe(self, grid, row, col):
        inRows = row >= 0 and row < self.numRows
        inCols = col >= 0 and col < self.numCols
        return inRows and inCols and grid[row][col] == 0

    def solveFrom(self, oldGrid, row, col, moveNum):
        newGrid = [line[:] for line in oldGrid]
        newGrid[row][col] = moveNum
        if moveNum == self.numRows * self.numCols:
            return newGrid
        for k in range(8):
            nextRow = row + self.rowMoves[k]
            nextCol = col + self.colMoves[k]
            if self.isSafe(newGrid, nextRow, nextCol):
                solvedGrid = self.solveFrom(newGrid, nextRow, nextCol, moveNum + 1)
                if solvedGrid:
                    return solvedGrid
        return None

    def printGrid(self, grid):
        ruleLine = "+----" * self.numCols + "+"
        print(ruleLine)
        for line in grid:
            print("".join("| %2d " % cell for cell in line) + "|")
            print(ruleLine)


if __name__ == "__main__":
    numRows, numCols, startRow, startCol = (int(a) for a in sys.argv[1:5])
    mySolver = KnightSolver(numRows, numCols)
    emptyGrid = [[0] * numRows for _ in range(numCols)]
    finalGrid = mySolver.solveFrom(emptyGrid, startRow, startCol, 1)
    if finalGrid:
        mySolver.printGrid(finalGrid)
    else:
        print("no tour")

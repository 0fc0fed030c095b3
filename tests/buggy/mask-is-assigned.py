class KnightSolver:
    def __init__(self, numRows, numCols):
        self.numRows = numRows
        self.numCols = numCols
        self.usedMask = 0
        self.fullMask = (1 << (numRows * numCols)) - 1
        self.visitOrder = []
        self.knightMoves = [(a, b) for a in range(-2, 3) for b in range(-2, 3) if abs(a * b) == 2]

    def bitFor(self, row, col):
        return 1 << (row * self.numCols + col)

    def solveFrom(self, row, col):
        self.usedMask = self.bitFor(row, col)
        self.visitOrder.append((row, col))
        if self.usedMask == self.fullMask:
            return True
        for dRow, dCol in self.knightMoves:
            newRow, newCol = row + dRow, col + dCol
            if 0 <= newRow < self.numRows and 0 <= newCol < self.numCols:
                if not self.usedMask & self.bitFor(newRow, newCol):
                    if self.solveFrom(newRow, newCol):
                        return True
        self.visitOrder.pop()
        self.usedMask &= ~self.bitFor(row, col)
        return False

    def printBoard(self):
        ruleLine = "+----" * self.numCols + "+"
        print(ruleLine)
        for row in range(self.numRows):
            nums = [self.visitOrder.index((row, col)) + 1 for col in range(self.numCols)]
            print("|" + "|".join(" %2d " % n for n in nums) + "|")
            print(ruleLine)


numRows, numCols, startRow, startCol = map(int, input().split())
solver = KnightSolver(numRows, numCols)
if solver.solveFrom(startRow, startCol):
    solver.printBoard()
else:
    print("no tour")

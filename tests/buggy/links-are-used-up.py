import sys


class LoopCounter:
    def __init__(self, numRows, numCols):
        self.numRows = numRows
        self.numCols = numCols
        self.numCells = numRows * numCols
        self.onPath = [False] * self.numCells
        self.links = [self.jumpsFrom(cell) for cell in range(self.numCells)]

    def jumpsFrom(self, cell):
        row, col = divmod(cell, self.numCols)
        for dRow in (-2, -1, 1, 2):
            for dCol in (3 - abs(dRow), abs(dRow) - 3):
                if 0 <= row + dRow < self.numRows and 0 <= col + dCol < self.numCols:
                    yield (row + dRow) * self.numCols + col + dCol

    def lastCells(self, cell, pathLen):
        self.onPath[cell] = True
        if pathLen == self.numCells:
            yield cell
        for nextCell in self.links[cell]:
            if not self.onPath[nextCell]:
                yield from self.lastCells(nextCell, pathLen + 1)
        self.onPath[cell] = False

    def countClosed(self, row, col):
        startCell = row * self.numCols + col
        return sum(1 for endCell in self.lastCells(startCell, 1) if startCell in self.links[endCell])


numRows, numCols, startRow, startCol = map(int, sys.stdin.read().split())
print(LoopCounter(numRows, numCols).countClosed(startRow, startCol))

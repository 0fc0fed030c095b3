class TourFinder:
    EMPTY = -1

    def __init__(self, rowCount, colCount):
        self.rowCount = rowCount
        self.colCount = colCount
        self.theBoard = [[self.EMPTY] * colCount for _ in range(rowCount)]

    def getMoves(self, row, col):
        legalMoves = []
        for dRow in (-2, -1, 1, 2):
            for dCol in (-2, -1, 1, 2):
                if abs(dRow) == abs(dCol):
                    continue
                newRow, newCol = row + dRow, col + dCol
                if 0 <= newRow < self.rowCount and 0 <= newCol < self.colCount:
                    if self.theBoard[newRow][newCol] == self.EMPTY:
                        legalMoves.append((newRow, newCol))
        return legalMoves

    def findTour(self, row, col):
        moveNum = 0
        self.theBoard[row][col] = moveNum
        frameStack = [(row, col, self.getMoves(row, col))]
        while frameStack:
            if moveNum == self.rowCount * self.colCount - 1:
                return True
            row, col, movesLeft = frameStack[-1]
            if movesLeft:
                newRow, newCol = movesLeft.pop()
                self.theBoard[newRow][newCol] = moveNum
                moveNum += 1
                frameStack.append((newRow, newCol, self.getMoves(newRow, newCol)))
            else:
                self.theBoard[row][col] = self.EMPTY
                moveNum -= 1
                frameStack.pop()
        return False

    def printBoard(self):
        print("Here is the tour:")
        for boardRow in self.theBoard:
            print("\t".join(map(str, boardRow)))


userInput = [int(part) for part in input().split()]
myFinder = TourFinder(userInput[0], userInput[1])
if myFinder.findTour(userInput[2], userInput[3]):
    myFinder.printBoard()
else:
    print("no tour")

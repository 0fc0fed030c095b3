import sys


class WalkMap:
    rowMove = [-2, -1, 1, 2, 2, 1, -1, -2]
    colMove = [1, 2, 2, 1, -1, -2, -2, -1]

    def __init__(self, numRows, numCols):
        self.linkTable = {}
        for r in range(numRows):
            for c in range(numCols):
                myLinks = []
                for k in range(8):
                    toRow, toCol = r + self.rowMove[k], c + self.colMove[k]
                    if 0 <= toRow < numRows and 0 <= toCol < numCols:
                        myLinks.append((toRow, toCol))
                self.linkTable[r, c] = myLinks

    def walkLength(self, curSquare):
        seenSquares = {curSquare}
        for _ in range(len(self.linkTable)):
            freeLinks = [s for s in self.linkTable[curSquare] if s not in seenSquares]
            if len(freeLinks) == 0:
                break
            curSquare = freeLinks[0]
            seenSquares.add(curSquare)
            return len(seenSquares)


numRows, numCols = int(sys.argv[1]), int(sys.argv[2])
walkMap = WalkMap(numRows, numCols)
for r in range(numRows):
    print(*[walkMap.walkLength((r, c)) for c in range(numCols)])

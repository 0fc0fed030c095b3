import sys


class BitCounter:
    def __init__(self, nRows, nCols):
        self.nRows = nRows
        self.nCols = nCols
        self.fullMask = (1 << (nRows * nCols)) - 1
        self.usedMask = 0
        self.jumpSet = [(a, b) for a in range(-2, 3) for b in range(-2, 3) if a * a + b * b == 5]

    def bitFor(self, r, c):
        return 1 << (r * self.nCols + c)

    def countFrom(self, r, c):
        if self.usedMask == self.fullMask:
            return 1
        subTotal = 0
        for a, b in self.jumpSet:
            if 0 <= r + a < self.nRows and 0 <= c + b < self.nCols:
                theBit = self.bitFor(r + a, c + b)
                if not self.usedMask & theBit:
                    self.usedMask |= theBit
                    subTotal += self.countFrom(r + a, c + b)
                    self.usedMask &= ~theBit
        return subTotal


nRows, nCols, startR, startC = map(int, sys.stdin.read().split())
myCounter = BitCounter(nCols, nRows)
myCounter.usedMask = myCounter.bitFor(startR, startC)
print(myCounter.countFrom(startR, startC))

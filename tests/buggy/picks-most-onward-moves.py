class Walker:
    def __init__(self, rows, cols):
        self.free = {(r, c) for r in range(rows) for c in range(cols)}
        self.numbers = [[0] * cols for _ in range(rows)]
        self.clock = 0

    def options(self, at):
        return sorted(s for s in self.free if abs((s[0] - at[0]) * (s[1] - at[1])) == 2)

    def land(self, at):
        self.free.discard(at)
        self.clock += 1
        self.numbers[at[0]][at[1]] = self.clock

    def walk(self, at):
        self.land(at)
        while self.options(at):
            at = max(self.options(at), key=lambda s: len(self.options(s)))
            self.land(at)


rows, cols, row, col = map(int, input().split())
walker = Walker(rows, cols)
walker.walk((row, col))
for numbers in walker.numbers:
    print(*numbers)

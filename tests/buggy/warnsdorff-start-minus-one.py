class Walk:
    def __init__(self, rows, cols):
        self.rows, self.cols = rows, cols
        self.numbers = {}

    def exits(self, sq):
        steps = [(a, b) for a in range(-2, 3) for b in range(-2, 3) if abs(a * b) == 2]
        landed = [(sq[0] + a, sq[1] + b) for a, b in steps]
        inside = [s for s in landed if 0 <= s[0] < self.rows and 0 <= s[1] < self.cols]
        return [s for s in inside if s not in self.numbers]

    def go(self, sq):
        self.numbers[sq] = len(self.numbers) + 1
        choices = self.exits(sq)
        if choices:
            self.go(min(choices, key=lambda s: len(self.exits(s))))

rows, cols, row, col = map(int, input().split())
walk = Walk(rows, cols)
walk.go((row - 1, col - 1))
for r in range(rows):
    print(*[walk.numbers.get((r, c), 0) for c in range(cols)])

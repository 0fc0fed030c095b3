class Counter:
    def __init__(self, height, width):
        self.height = height
        self.width = width
        self.taken = [0] * (height * width)
        self.left = height * width - 1
        self.found = 0

    def run(self, row, col):
        index = row * self.width + col
        self.taken[index] = 1
        self.left -= 1
        if self.left == 0:
            self.found += 1
        for a, b in ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)):
            r, c = row + a, col + b
            if 0 <= r < self.height and 0 <= c < self.width:
                if self.taken[r * self.width + c] == 0:
                    self.run(r, c)
        self.left += 1
        self.taken[index] = 0

h, w, row, col = map(int, input().split())
counter = Counter(h, w)
counter.run(row, col)
print(counter.found)

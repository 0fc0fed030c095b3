class TourCounter:
    MOVES = [(2, 1), (2, -1), (1, 2), (1, -2), (-1, 2), (-1, -2), (-2, 1), (-2, -1)]

    def __init__(self, height, width):
        self.height = height
        self.width = width
        self.visited = [[False] * width for _ in range(height)]
        self.total = 0

    def is_open(self, x, y):
        return 0 <= x < self.width and 0 <= y < self.height and not self.visited[y][x]

    def walk(self, x, y, depth):
        if depth == self.width * self.height:
            self.total += 1
            return
        for dx, dy in self.MOVES:
            nx = x + dx
            ny = y + dy
            if self.is_open(ny, nx):
                self.visited[ny][nx] = True
                self.walk(nx, ny, depth + 1)
                self.visited[ny][nx] = False

    def run(self, x, y):
        self.visited[y][x] = True
        self.walk(x, y, 1)
        return self.total


def main():
    height, width, y, x = map(int, input().split())
    counter = TourCounter(height, width)
    print(counter.run(x, y))


main()

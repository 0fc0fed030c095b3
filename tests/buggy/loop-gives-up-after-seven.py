import sys

DX = [2, 1, -1, -2, -2, -1, 1, 2]
DY = [1, 2, 2, 1, -1, -2, -2, -1]

class Frame:
    def __init__(self, x, y):
        self.x = x
        self.y = y
        self.tried = 0

class Game:
    def __init__(self, width, height):
        self.width = width
        self.height = height
        self.squares = [-1] * (width * height)

    def canGo(self, x, y):
        if x < 0 or y < 0 or x >= self.width or y >= self.height:
            return False
        return self.squares[y * self.width + x] == -1

    def put(self, x, y, value):
        self.squares[y * self.width + x] = value

    def play(self, x, y):
        frames = [Frame(x, y)]
        self.put(x, y, 0)
        while 0 < len(frames) < self.width * self.height:
            top = frames[-1]
            if top.tried == 7:
                self.put(top.x, top.y, -1)
                del frames[-1]
                continue
            newX = top.x + DX[top.tried]
            newY = top.y + DY[top.tried]
            top.tried += 1
            if self.canGo(newX, newY):
                self.put(newX, newY, len(frames))
                frames.append(Frame(newX, newY))
        return len(frames) > 0

game = Game(int(sys.argv[2]), int(sys.argv[1]))
if game.play(int(sys.argv[4]), int(sys.argv[3])):
    for y in range(game.height):
        line = ""
        for x in range(game.width):
            line += str(game.squares[y * game.width + x]).rjust(3)
        print(line)
else:
    print("no tour")

import sys

height, width, y, x = map(int, sys.argv[1:5])
columns = [[0] * height for _ in range(width)]  # columns[x][y]

def near(x, y):
    return [(x + a, y + b)
            for a, b in [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]
            if 0 <= x + a < width and 0 <= y + b < height and columns[x + a][y + b] == 0]

def solve(x, y, n):
    columns[x][y] = n
    if n == width * height:
        return True
    nexts = near(x, y)
    # a neighbour with no way out can only be the very last square
    if n + 1 == width * height or all(near(*p) for p in nexts):
        for p in nexts:
            if solve(*p, n + 1):
                return True
    columns[x][y] = 0
    return False

if solve(x, y, 1):
    for row in zip(*columns):
        print(*row)
else:
    print("no tour")

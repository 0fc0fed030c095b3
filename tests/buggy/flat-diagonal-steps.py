import sys

DX = [2, 1, -1, -2, -2, -1, 1, 2]
DY = [1, 2, 2, 1, -1, -2, -2, -1]

def knight(cells, w, h, x, y, step):
    pos = y * w + x
    cells[pos] = step
    if step == len(cells):
        return True
    for k in range(8):
        nx = x + DX[k]
        ny = y + DX[k]
        if nx >= 0 and nx < w and ny >= 0 and ny < h:
            if cells[ny * w + nx] == 0:
                if knight(cells, w, h, nx, ny, step + 1):
                    return True
    cells[pos] = 0
    return False

height = int(sys.argv[1])
width = int(sys.argv[2])
startY = int(sys.argv[3])
startX = int(sys.argv[4])
squares = [0] * (width * height)

if knight(squares, width, height, startX, startY, 1):
    for y in range(height):
        print(squares[y * width:(y + 1) * width])
else:
    print("no tour")

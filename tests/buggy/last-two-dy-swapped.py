# Knight's tour, week 6
import sys

DX = [1, 2, 2, 1, -1, -2, -2, -1]
DY = [-2, -1, 1, 2, 2, 1, -2, -1]

def isSafe(x, y, grid):
    if x < 0 or y < 0:
        return False
    if y >= len(grid) or x >= len(grid[0]):
        return False
    return grid[y][x] == -1

def tourUtil(x, y, moveNo, grid):
    if moveNo == len(grid) * len(grid[0]):
        return True
    for k in range(8):
        newX = x + DX[k]
        newY = y + DY[k]
        if isSafe(newX, newY, grid):
            grid[newY][newX] = moveNo
            if tourUtil(newX, newY, moveNo + 1, grid):
                return True
            grid[newY][newX] = -1
    return False

def main():
    height, width, y0, x0 = map(int, sys.argv[1:])
    grid = [[-1 for _ in range(width)] for _ in range(height)]
    grid[y0][x0] = 0
    if not tourUtil(x0, y0, 1, grid):
        print("no tour")
        return
    for y in range(height):
        print(" ".join(str(v).rjust(2) for v in grid[y]))

main()

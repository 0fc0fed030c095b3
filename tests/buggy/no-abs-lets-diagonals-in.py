import sys
from itertools import product

jumps = [(dx, dy) for dx, dy in product([-2, -1, 1, 2], repeat=2) if dx != dy]

def inside(grid, x, y):
    return 0 <= y < len(grid) and 0 <= x < len(grid[0])

def tour(grid, x, y, n, goal):
    if not inside(grid, x, y):
        return False
    if grid[y][x] != 0:
        return False
    grid[y][x] = n
    if n == goal:
        return True
    for dx, dy in jumps:
        if tour(grid, x + dx, y + dy, n + 1, goal):
            return True
    # dead end
    grid[y][x] = 0
    return False

def main():
    h, w, y, x = map(int, sys.stdin.read().split())
    grid = [[0] * w for _ in range(h)]
    if tour(grid, x, y, 1, w * h):
        for line in grid:
            print(line)
    else:
        print("no tour")

if __name__ == "__main__":
    main()

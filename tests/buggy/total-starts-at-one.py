import sys

STEPS = [(dx, dy) for dx in (-2, -1, 1, 2) for dy in (-2, -1, 1, 2) if abs(dx) != abs(dy)]


def make_grid(w, h):
    # 1 = blocked, 0 = open. The board sits inside a blocked frame.
    grid = [[1] * (w + 4) for _ in range(h + 4)]
    for y in range(h):
        for x in range(w):
            grid[y + 2][x + 2] = 0
    return grid


def tours(grid, x, y, left):
    if left == 0:
        return 1
    total = 1
    for dx, dy in STEPS:
        if grid[y + dy][x + dx] == 0:
            grid[y + dy][x + dx] = 1
            total += tours(grid, x + dx, y + dy, left - 1)
            grid[y + dy][x + dx] = 0
    return total


h, w, y, x = map(int, sys.argv[1:])
grid = make_grid(w, h)
grid[y + 2][x + 2] = 1
answer = tours(grid, x + 2, y + 2, w * h - 1)
print("==========")
print(answer)
print("==========")

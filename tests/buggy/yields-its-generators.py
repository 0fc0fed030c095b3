from itertools import permutations

DELTAS = [(dx, dy) for dx, dy in permutations([-2, -1, 1, 2], 2) if dx + dy != 0]


def all_tours(grid, x, y, n, size_x, size_y):
    grid[y][x] = n
    if n == size_x * size_y:
        yield grid
    else:
        for dx, dy in DELTAS:
            x2 = x + dx
            y2 = y + dy
            if 0 <= x2 < size_x and 0 <= y2 < size_y and grid[y2][x2] == 0:
                yield all_tours(grid, x2, y2, n + 1, size_x, size_y)
    grid[y][x] = 0


def how_many(size_x, size_y, x, y):
    grid = [[0] * size_x for _ in range(size_y)]
    count = 0
    for tour in all_tours(grid, x, y, 1, size_x, size_y):
        count += 1
    return count


line = input().split()
size_y = int(line[0])
size_x = int(line[1])
start_y = int(line[2])
start_x = int(line[3])
print(how_many(size_x, size_y, start_x, start_y))

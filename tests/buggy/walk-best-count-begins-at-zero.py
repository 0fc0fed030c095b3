import sys

OFFSETS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def destinations(grid, r, c):
    found = []
    for dr, dc in OFFSETS:
        if r + dr in range(len(grid)) and c + dc in range(len(grid[0])):
            if grid[r + dr][c + dc] == 0:
                found.append((r + dr, c + dc))
    return found


def choose(grid, r, c):
    best = None
    best_count = 0
    for nr, nc in destinations(grid, r, c):
        count = len(destinations(grid, nr, nc))
        if count < best_count:
            best = (nr, nc)
            best_count = count
    return best


def run(grid, r, c):
    path = [(r, c)]
    grid[r][c] = 1
    square = choose(grid, r, c)
    while square is not None:
        r, c = square
        path.append(square)
        grid[r][c] = len(path)
        square = choose(grid, r, c)


if __name__ == "__main__":
    rows, cols, r, c = map(int, sys.argv[1:])
    grid = [[0 for _ in range(cols)] for _ in range(rows)]
    run(grid, r, c)
    for line in grid:
        print("".join(str(v).rjust(4) for v in line))

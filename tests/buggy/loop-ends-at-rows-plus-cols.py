import sys


def main(args):
    rows, cols = int(args[0]), int(args[1])
    r, c = int(args[2]), int(args[3])
    grid = [[0 for _ in range(cols)] for _ in range(rows)]

    def open_from(r, c):
        around = [(r - 2, c + 1), (r - 1, c + 2), (r + 1, c + 2), (r + 2, c + 1),
                  (r + 2, c - 1), (r + 1, c - 2), (r - 1, c - 2), (r - 2, c - 1)]
        inside = [p for p in around if 0 <= p[0] < rows and 0 <= p[1] < cols]
        return [p for p in inside if grid[p[0]][p[1]] == 0]

    history = []
    step = 1
    grid[r][c] = step
    remaining = open_from(r, c)
    while step < rows + cols:
        if remaining:
            history.append((r, c, remaining[1:]))
            r, c = remaining[0]
            step += 1
            grid[r][c] = step
            remaining = open_from(r, c)
        elif history:
            grid[r][c] = 0
            step -= 1
            r, c, remaining = history.pop()
        else:
            print("no tour")
            return

    for cells in grid:
        print(" ".join("{:>2}".format(v) for v in cells))


main(sys.argv[1:])

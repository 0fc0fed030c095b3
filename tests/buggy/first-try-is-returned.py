import sys


def main():
    rows, cols, row, col = map(int, sys.stdin.read().split())
    width = cols + 4
    cells = [None] * (width * (rows + 4))
    steps = [-2 * width + 1, -width + 2, width + 2, 2 * width + 1,
             2 * width - 1, width - 2, -width - 2, -2 * width - 1]

    def at(r, c):
        return (r + 2) * width + c + 2

    def search(pos, done):
        if done == rows * cols:
            return True
        for s in steps:
            if cells[pos + s] == 0:
                cells[pos + s] = done + 1
                return search(pos + s, done + 1)
                cells[pos + s] = 0
        return False

    for r in range(rows):
        for c in range(cols):
            cells[at(r, c)] = 0
    cells[at(row, col)] = 1

    if not search(at(row, col), 1):
        print("no tour")
        return
    for r in range(rows):
        print(" ".join("%2d" % cells[at(r, c)] for c in range(cols)))


main()

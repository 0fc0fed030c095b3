"""Backtracking where every call gets its own copy of the path."""
import sys


def neighbours(square, shape):
    c, r = square
    around = [(r - 2, c + 1), (r - 1, c + 2), (r + 1, c + 2), (r + 2, c + 1),
              (r + 2, c - 1), (r + 1, c - 2), (r - 1, c - 2), (r - 2, c - 1)]
    return [(a, b) for a, b in around if a in range(shape[0]) and b in range(shape[1])]


def complete(path, shape):
    if len(path) == shape[0] * shape[1]:
        return path
    for square in neighbours(path[-1], shape):
        if square in path:
            continue
        result = complete(path + [square], shape)
        if result is not None:
            return result
    return None


if __name__ == "__main__":
    numbers = [int(a) for a in sys.argv[1:]]
    shape = (numbers[0], numbers[1])
    tour = complete([(numbers[2], numbers[3])], shape)
    if tour is None:
        print("no tour")
    else:
        for r in range(shape[0]):
            print(*[tour.index((r, c)) + 1 for c in range(shape[1])])

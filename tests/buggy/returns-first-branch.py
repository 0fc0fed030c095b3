def neighbours(square, rows, cols):
    r, c = square
    near = [(r + a, c + b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]
    return [(y, x) for y, x in near if y in range(rows) and x in range(cols)]


def search(path, rows, cols):
    """Return a full path that begins with path, or None."""
    if len(path) == rows * cols:
        return path
    for square in neighbours(path[-1], rows, cols):
        if square not in path:
            return search(path + [square], rows, cols)
    return None


def main():
    rows, cols, r, c = map(int, input().split())
    path = search([(r, c)], rows, cols)
    if path is None:
        print("no tour")
        return
    for y in range(rows):
        print(*[path.index((y, x)) + 1 for x in range(cols)])


main()

def neighbours(square, height, width):
    r, c = square
    result = []
    for a, b in ((1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)):
        if r + a in range(height) and c + b in range(width):
            result.append((r + a, c + b))
    return result

def search(path, height, width):
    if len(path) == height * width:
        return path
    for nxt in neighbours(path[-1], height, width):
        if nxt not in path:
            path.append(nxt)
            found = search(path, height, width)
            if found is not None:
                return found
            path.pop()
    return None

def main():
    height, width, row, col = map(int, input().split())
    tour = search([(col, row)], height, width)
    if tour is None:
        print("no tour")
        return
    for r in range(height):
        print(" ".join(str(tour.index((r, c)) + 1) for c in range(width)))

main()

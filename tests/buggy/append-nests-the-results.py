def moves_from(square, rows, cols):
    result = []
    for dr in [-2, -1, 1, 2]:
        for dc in [3 - abs(dr), abs(dr) - 3]:
            r, c = square[0] + dr, square[1] + dc
            if -1 < r < rows and -1 < c < cols:
                result.append((r, c))
    return result


def all_tours(so_far, rows, cols):
    if len(so_far) == rows * cols:
        return [so_far]
    tours = []
    for square in moves_from(so_far[-1], rows, cols):
        if square not in so_far:
            tours.append(all_tours(so_far + [square], rows, cols))
    return tours


rows, cols, row, col = map(int, input().split())
print(len(all_tours([(row, col)], rows, cols)))

def reachable_squares(square, unvisited):
    """The unvisited squares one jump away."""
    row, col = square
    candidates = [
        (row - 2, col + 1), (row - 1, col + 2),
        (row + 1, col + 2), (row + 2, col + 1),
        (row + 2, col - 1), (row + 1, col - 2),
        (row - 1, col - 2), (row - 2, col - 1),
    ]
    return [candidate for candidate in candidates if candidate not in unvisited]


def find_tour(rows, cols, start):
    """A list of squares in order, or None."""
    unvisited = {(row, col) for row in range(rows) for col in range(cols)}
    unvisited.discard(start)
    tour = [start]
    options = [reachable_squares(start, unvisited)]
    while unvisited:
        if len(options) == 0:
            return None
        if len(options[-1]) == 0:
            options.pop()
            abandoned = tour.pop()
            unvisited.add(abandoned)
        else:
            chosen = options[-1].pop(0)
            unvisited.discard(chosen)
            tour.append(chosen)
            options.append(reachable_squares(chosen, unvisited))
    return tour


def print_tour(rows, cols, tour):
    number_of = {square: number for number, square in enumerate(tour, start=1)}
    for row in range(rows):
        print(" ".join(f"{number_of[(row, col)]:2}" for col in range(cols)))


def main():
    rows, cols, start_row, start_col = (int(part) for part in input().split())
    tour = find_tour(rows, cols, (start_row, start_col))
    if tour is None:
        print("no tour")
    else:
        print_tour(rows, cols, tour)


main()

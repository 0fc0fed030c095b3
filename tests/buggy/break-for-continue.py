import sys


def squares_in_reach(square, rows, cols):
    row, col = square
    reach = []
    for row_offset in range(-2, 3):
        for col_offset in range(-2, 3):
            if abs(row_offset * col_offset) == 2:
                if 0 <= row + row_offset < rows and 0 <= col + col_offset < cols:
                    reach.append((row + row_offset, col + col_offset))
    return reach


def count_all_tours(rows, cols, start):
    reachable = {}
    for row in range(rows):
        for col in range(cols):
            reachable[(row, col)] = squares_in_reach((row, col), rows, cols)
    number_of_tours = 0
    unfinished_paths = [[start]]
    while len(unfinished_paths) != 0:
        path = unfinished_paths.pop()
        if len(path) == rows * cols:
            number_of_tours = number_of_tours + 1
            break
        last_square = path[-1]
        for square in reachable[last_square]:
            if square not in path:
                longer_path = path.copy()
                longer_path.append(square)
                unfinished_paths.append(longer_path)
    return number_of_tours


def main():
    rows = int(sys.argv[1])
    cols = int(sys.argv[2])
    start = (int(sys.argv[3]), int(sys.argv[4]))
    print(count_all_tours(rows, cols, start))


if __name__ == "__main__":
    main()

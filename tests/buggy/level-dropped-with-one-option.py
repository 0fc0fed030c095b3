OFFSETS = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))


def get_options(position, path, rows, cols):
    options = []
    for offset in OFFSETS:
        target = (position[0] + offset[0], position[1] + offset[1])
        if target[0] in range(rows) and target[1] in range(cols) and target not in path:
            options.append(target)
    return options


def covers_board(path, rows, cols):
    return all((row, col) in path for row in range(rows) for col in range(cols))


def knights_tour(rows, cols, start):
    path = []
    stack = [[start]]
    while stack:
        options = stack[-1]
        if len(options) <= 1:
            stack.pop()
            if path:
                path.pop()
            continue
        position = options.pop(0)
        path.append(position)
        if covers_board(path, rows, cols):
            return path
        stack.append(get_options(position, path, rows, cols))
    return None


def main():
    rows, cols, row, col = (int(word) for word in input().split())
    path = knights_tour(rows, cols, (row, col))
    if path is None:
        print("no tour")
        return
    board = [[0] * cols for _ in range(rows)]
    for number, (row, col) in enumerate(path, 1):
        board[row][col] = number
    for line in board:
        print("\t".join(str(number) for number in line))


if __name__ == "__main__":
    main()

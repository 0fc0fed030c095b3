import sys

ROW_MOVES = [-2, -1, 1, 2, 2, 1, -1, -2]
COL_MOVES = [1, 2, 2, 1, -1, -2, -2, -1]


def is_ok(row, col, rows, cols, path):
    if row < 0 or row >= rows:
        return False
    if col < 0 or col >= cols:
        return False
    return (row, col) not in path


def get_moves(row, col, rows, cols, path):
    moves = []
    for k in range(8):
        new_row = row + ROW_MOVES[k]
        new_col = col + ROW_MOVES[k]
        if is_ok(new_row, new_col, rows, cols, path):
            moves.append((new_row, new_col))
    return moves


def find_tour(path, rows, cols):
    if len(path) == rows * cols:
        return True
    row, col = path[-1]
    moves = get_moves(row, col, rows, cols, path)
    moves.sort(key=lambda m: len(get_moves(m[0], m[1], rows, cols, path)))
    for move in moves:
        path.append(move)
        if find_tour(path, rows, cols):
            return True
        path.pop()
    return False


def main():
    rows = int(sys.argv[1])
    cols = int(sys.argv[2])
    path = [(int(sys.argv[3]), int(sys.argv[4]))]
    if find_tour(path, rows, cols):
        for row in range(rows):
            print(" ".join(str(path.index((row, col)) + 1) for col in range(cols)))
    else:
        print("no tour")


main()

import sys

xs = [-1, 1, 2, 2, 1, -1, -2, -2]
ys = [-2, -2, -1, 1, 2, 2, 1, -1]
filled = 0  # how many squares have a number


def valid(board, x, y):
    return 0 <= y < len(board) and 0 <= x < len(board[y]) and board[y][x] < 0


def ways(board, x, y):
    global filled
    # put the knight down
    board[y][x] = filled
    filled = filled + 1
    if filled == len(board) * len(board[0]):
        result = 1
    else:
        result = 0
        for i in range(8):
            if valid(board, x + xs[i], y + ys[i]):
                result = ways(board, x + xs[i], y + ys[i])
    # pick it up again
    filled = filled - 1
    board[y][x] = -1
    return result


def main():
    h = int(sys.argv[1])
    w = int(sys.argv[2])
    y = int(sys.argv[3])
    x = int(sys.argv[4])
    board = [[-1] * w for i in range(h)]
    print(ways(board, x, y))


main()

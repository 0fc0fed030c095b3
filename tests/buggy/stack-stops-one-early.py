import sys

KNIGHT = [(1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2)]


def is_open(board, x, y):
    return 0 <= y < len(board) and 0 <= x < len(board[0]) and board[y][x] == 0


def exits(board, x, y):
    return sum(1 for dx, dy in KNIGHT if is_open(board, x + dx, y + dy))


def ranked(board, x, y):
    # best move goes last so that pop() takes it
    moves = [(x + dx, y + dy) for dx, dy in KNIGHT if is_open(board, x + dx, y + dy)]
    moves.sort(key=lambda m: exits(board, m[0], m[1]), reverse=True)
    return moves


def solve(board, x, y):
    goal = len(board) * len(board[0])
    board[y][x] = 1
    # each entry: square, its number, moves still to try
    stack = [(x, y, 1, ranked(board, x, y))]
    while len(stack) > 0:
        x, y, step, todo = stack[-1]
        if step == goal - 1:
            return True
        if todo:
            nx, ny = todo.pop()
            board[ny][nx] = step + 1
            stack.append((nx, ny, step + 1, ranked(board, nx, ny)))
        else:
            # dead end
            board[y][x] = 0
            stack.pop()
    return False


def main():
    h, w, y, x = (int(a) for a in sys.argv[1:5])
    board = [[0] * w for _ in range(h)]
    if solve(board, x, y):
        for line in board:
            print("".join("%4d" % v for v in line))
    else:
        print("no tour")


if __name__ == "__main__":
    main()

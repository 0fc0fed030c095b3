a, b, c, d = map(int, input().split())
found = False

def show(board):
    for row in board:
        print(*row)

def move(board, i, j, num):
    board = [list(row) for row in board]
    board[i][j] = num
    if num == a * b:
        found = True
        show(board)
        return found
    for p, q in [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]:
        if 0 <= i + p < a and 0 <= j + q < b and board[i + p][j + q] == 0:
            if move(board, i + p, j + q, num + 1):
                return True
    return False

move([[0] * b for _ in range(a)], c, d, 1)
if not found:
    print("no tour")

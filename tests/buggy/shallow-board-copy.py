def full(board):
    for row in board:
        if 0 in row:
            return False
    return True

def legal(board, r, c):
    if r < 0 or c < 0:
        return False
    if r >= len(board) or c >= len(board[0]):
        return False
    return board[r][c] == 0

def tour(board, r, c, n):
    new_board = board[:]
    new_board[r][c] = n
    if full(new_board):
        return new_board
    for a, b in [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]:
        if legal(new_board, r + a, c + b):
            result = tour(new_board, r + a, c + b, n + 1)
            if result:
                return result
    return None

rows, cols, r, c = map(int, input().split())
result = tour([[0] * cols for _ in range(rows)], r, c, 1)
if result:
    for row in result:
        print(*row)
else:
    print("no tour")

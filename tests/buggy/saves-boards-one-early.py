import sys

row_moves = [-2, -1, 1, 2, 2, 1, -1, -2]
col_moves = [1, 2, 2, 1, -1, -2, -2, -1]

# check a square
def valid(board, row, col):
    rows = len(board)
    cols = len(board[0])
    return row >= 0 and col >= 0 and row < rows and col < cols and board[row][col] == 0

# saves every finished board in solutions
def find(board, row, col, step, solutions):
    if step >= len(board) * len(board[0]):
        solutions.append(str(board))
        return
    for k in range(len(row_moves)):
        next_row = row + row_moves[k]
        next_col = col + col_moves[k]
        if valid(board, next_row, next_col):
            board[next_row][next_col] = step
            find(board, next_row, next_col, step + 1, solutions)
            board[next_row][next_col] = 0

# main program
rows, cols, row, col = map(int, sys.argv[1:])
board = []
for i in range(rows):
    board.append([0] * cols)
board[row][col] = 1
solutions = []
find(board, row, col, 2, solutions)
print(len(solutions))

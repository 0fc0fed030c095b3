def solve(board, row, col, visit):
    rows, cols = len(board), len(board[0])
    if not (0 <= row < rows and 0 <= col < cols) or board[row][col]:
        return False
    board[row][col] = visit
    if visit == rows * cols:
        return True
    for down in range(-2, 3):
        for right in range(-2, 3):
            if abs(down * right) == 2 and solve(board, row + down, col + right, visit + 1):
                return True
    board[row][col] = 0  # Unmark.
    return False

#include <stdlib.h>

int board[30][30], rows, cols;

int solve(int row, int col, int visit) {
    if (row < 0 || col < 0 || row >= rows || col >= cols || board[row][col]) return 0;
    board[row][col] = visit;
    if (visit == rows * cols) return 1;
    for (int down = -2; down <= 2; down++)
        for (int right = -2; right <= 2; right++)
            if (abs(down * right) == 2 && solve(row + down, col + right, visit + 1)) return 1;
    board[row][col] = 0; // Unmark.
    return 0;
}

#include <stdbool.h>

const int DOWN[] = {-2, -1, 1, 2, 2, 1, -1, -2};
const int RIGHT[] = {1, 2, 2, 1, -1, -2, -2, -1};

int jumps(int **board, int rows, int cols, int row, int col, int found[][2]) {
    int count = 0;
    for (int jump = 0; jump < 8; jump++) {
        int r = row + DOWN[jump], c = col + RIGHT[jump];
        if (r < 0 || r >= rows || c < 0 || c >= cols || (board && board[r][c])) continue;
        found[count][0] = r;
        found[count++][1] = c;
    }
    return count;
}

void walk(int **board, int rows, int cols, int row, int col, int weight, int visit) {
    int next[8][2], onward[8][2], best = -1, least = 9;
    board[row][col] = visit;
    int count = jumps(board, rows, cols, row, col, next);
    for (int n = 0; n < count; n++) {
        int cost = weight * jumps(board, rows, cols, next[n][0], next[n][1], onward);
        if (cost < least) least = cost, best = n;
    }
    if (best >= 0) walk(board, rows, cols, next[best][0], next[best][1], weight, visit + 1);
}

bool search(int **board, int rows, int cols, int row, int col, int visit) {
    int next[8][2];
    board[row][col] = visit;
    if (visit == rows * cols) return true;
    int count = jumps(board, rows, cols, row, col, next);
    for (int n = 0; n < count; n++) {
        if (search(board, rows, cols, next[n][0], next[n][1], visit + 1)) return true;
    }
    board[row][col] = 0;
    return false;
}

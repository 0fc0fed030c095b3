extern int board[30][30], rows, cols;
int solve(int row, int col, int visit);

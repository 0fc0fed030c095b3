#include <stdio.h>
#include "search.h"

int main(void) {
    int row, col;
    if (scanf("%d %d %d %d", &rows, &cols, &row, &col) != 4) return 2;
    if (!solve(row, col, 1)) return puts("no tour") < 0;
    for (int n = 0; n < rows * cols; n++)
        printf("%d%c", board[n / cols][n % cols], (n + 1) % cols ? ' ' : '\n');
    return 0;
}

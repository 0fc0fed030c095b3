public class KnightsTour {
    private final int[][] board;

    public KnightsTour(int rows, int cols) { board = new int[rows][cols]; }

    public boolean solve(int row, int col) { return search(row, col, 1, true) > 0; }

    public int countSolutions(int row, int col) { return search(row, col, 1, false); }

    private int search(int row, int col, int visit, boolean stops) {
        if (row < 0 || col < 0 || row >= board.length || col >= board[0].length) return 0;
        if (board[row][col] != 0) return 0;
        board[row][col] = visit;
        int found = visit == board.length * board[0].length ? 1 : 0;
        for (int down = -2; down <= 2; down++) {
            for (int right = -2; right <= 2; right++) {
                if (Math.abs(down * right) == 2 && !(stops && found > 0)) {
                    found += search(row + down, col + right, visit + 1, stops);
                }
            }
        }
        if (stops && found > 0) return found;
        board[row][col] = 0; // Unmark.
        return found;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int[] row : board) text.append(java.util.Arrays.toString(row)).append("\n");
        return text.toString();
    }
}

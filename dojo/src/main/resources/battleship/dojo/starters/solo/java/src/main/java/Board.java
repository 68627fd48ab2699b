class Board {
    /** Part 1. The board is an array of rows. */
    static void printBoard(Cell[][] board, boolean debug) {
        System.out.println("not yet");
    }
}

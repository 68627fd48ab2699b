package battleship.dojo.solo;

/** What the assignment asks for. */
enum Point {
    GREETING("Greeting", "It opens with the greeting"),
    SIZES("Sizes", "It offers boards of 4x4, 5x5 and 6x6"),
    BOARD("Board", "The board has its labels, and each guess gets its mark"),
    BAD_INPUT("Input", "Bad input is refused, and changes nothing"),
    SHIPS("Ships", "Each size has its ships, on the board and never overlapping"),
    RANDOM("Random", "The ships are placed at random"),
    CLEARING("Clear", "Each turn clears the screen"),
    ENDING("Ending", "The last hit brings the final board, the banner and the exit");

    final String heading;
    final String title;

    Point(String heading, String title) {
        this.heading = heading;
        this.title = title;
    }
}

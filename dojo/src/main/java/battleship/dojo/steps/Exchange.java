package battleship.dojo.steps;

/**
 * One line of the protocol, and its right answer.
 *
 * @param sent the line
 * @param expected the answer
 * @param why it is right
 */
record Exchange(String sent, String expected, Explanation why) {}

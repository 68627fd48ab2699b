package battleship.dojo.steps;

/**
 * One line of the protocol, and its right answer.
 *
 * @param sent the line
 * @param expected the answer
 */
public record Exchange(String sent, String expected) {}

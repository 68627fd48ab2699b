package battleship.rules.daily;

/**
 * A hunt's figures.
 *
 * @param shots those fired
 * @param par the shots that the expert needs
 */
public record Score(int shots, int par) {}

package battleship.api;

import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Seat;
import java.util.List;

/**
 * A volley that was answered by its total.
 *
 * @param seat who fired
 * @param target whose fleet it was fired at
 * @param cells where
 * @param hits an answer for each shot that hit, in an order that does not tell which shot it was
 */
public record Total(Seat seat, Seat target, List<Cell> cells, List<Answer> hits) {}

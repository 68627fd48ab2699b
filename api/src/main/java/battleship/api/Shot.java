package battleship.api;

import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Seat;

/**
 * A shot that was fired, and its answer.
 *
 * @param seat who fired
 * @param target whose fleet it was fired at
 * @param cell where
 * @param answer what was said to it
 */
public record Shot(Seat seat, Seat target, Cell cell, Answer answer) {}

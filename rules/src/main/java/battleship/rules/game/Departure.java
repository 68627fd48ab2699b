package battleship.rules.game;

import battleship.rules.Seat;

/**
 * The announcement that a seat is out.
 *
 * @param seat who
 * @param exit why
 * @param move the number of the move that did it, from 1
 */
public record Departure(Seat seat, Exit exit, int move) {}

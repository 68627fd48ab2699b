package battleship.server.lobby;

import battleship.rules.Seat;

/**
 * A person's place in a game.
 *
 * @param game its id
 * @param seat their seat
 * @param token what proves it
 */
public record Ticket(String game, Seat seat, String token) {}

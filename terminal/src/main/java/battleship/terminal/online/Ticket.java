package battleship.terminal.online;

import battleship.rules.Seat;

/** A seat in a game, and the token that proves it. */
record Ticket(Api.Link link, Seat seat, String token) {}

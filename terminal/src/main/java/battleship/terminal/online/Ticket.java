package battleship.terminal.online;

import battleship.rules.Seat;

/** A seat in a game, and the token that proves it. */
record Ticket(Link link, Seat seat, String token) {}

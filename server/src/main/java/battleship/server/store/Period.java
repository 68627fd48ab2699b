package battleship.server.store;

/**
 * A stretch of time, in milliseconds.
 *
 * @param from its start
 * @param until its end
 */
public record Period(long from, long until) {}

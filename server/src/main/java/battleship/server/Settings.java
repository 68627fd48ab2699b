package battleship.server;

import java.time.Duration;

/**
 * How a server is run.
 *
 * @param host the address to listen on
 * @param port the port, or 0 for any that is free
 * @param database an SQLite file or a PostgreSQL address
 * @param retention how long an unfinished game with no move is kept
 * @param patience how long a player may keep a game waiting before it can be claimed
 * @param limitsPerAddress whether one address's requests, new games and connections are limited
 * @param behindProxy whether a client's address is the last in X-Forwarded-For
 * @param club what the host says of the server, and allows on it
 */
public record Settings(
        String host,
        int port,
        String database,
        Duration retention,
        Duration patience,
        boolean limitsPerAddress,
        boolean behindProxy,
        Club club) {}

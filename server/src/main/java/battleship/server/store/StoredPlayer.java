package battleship.server.store;

import battleship.table.Lineup;

/**
 * Someone who comes back.
 *
 * @param id public, and their name in links
 * @param name what they are called
 * @param isBot whether they have said that they are a program
 * @param isBanned whether the host has shut them out
 * @param createdAt when, in milliseconds
 */
public record StoredPlayer(String id, String name, boolean isBot, boolean isBanned, long createdAt) {
    /** A bot is never taken for a person at the table. */
    public String nameInAGame() {
        return isBot ? Lineup.nameOfABot(name) : name;
    }

    public StoredPlayer named(String other) {
        return new StoredPlayer(id, other, isBot, isBanned, createdAt);
    }
}

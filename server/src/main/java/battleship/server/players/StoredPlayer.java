package battleship.server.players;

import battleship.rules.game.GivenName;
import battleship.table.Lineup;
import java.util.random.RandomGenerator;
import org.jdbi.v3.core.mapper.PropagateNull;

/**
 * Someone who comes back.
 *
 * @param id public, and their name in links
 * @param name what they are called
 * @param isBot whether they have said that they are a program
 * @param isBanned whether the host has shut them out
 * @param createdAt when, in milliseconds
 */
@PropagateNull("id")
public record StoredPlayer(String id, String name, boolean isBot, boolean isBanned, long createdAt) {
    /** For someone who gives no name. The number tells them apart in lists. */
    public static String givenName(RandomGenerator random) {
        return GivenName.person(random.nextInt(1000, 10_000)).stored();
    }

    public boolean isUnnamed() {
        return !isBot
                && name.replaceFirst("\\d{4}$", "1").equals(GivenName.person(1).stored());
    }

    /** A bot is never taken for a person at the table. */
    public String nameInAGame() {
        return isBot ? Lineup.nameOfABot(name) : name;
    }

    public StoredPlayer named(String other) {
        return new StoredPlayer(id, other, isBot, isBanned, createdAt);
    }
}

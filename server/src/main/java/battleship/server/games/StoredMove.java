package battleship.server.games;

import battleship.formats.json.Json;
import battleship.formats.json.MoveJson;
import battleship.rules.game.Move;
import battleship.server.database.Secrets;
import battleship.table.HostedGame;

/**
 * One move of a game.
 *
 * @param version the game's version after it, from 1
 * @param move as in a line of a record
 * @param secret a fleet's salt, the game that someone left a queue for, or empty
 * @param madeAt when, in milliseconds
 */
public record StoredMove(int version, String move, String secret, long madeAt) {

    /** The row of the move that led to a game. A fleet gets a salt in place of the secret. */
    public static StoredMove of(Move move, HostedGame after, String secret) {
        return new StoredMove(
                after.version(),
                Json.write(MoveJson.write(move, after.setup().rules().cellNames())),
                move.match(join -> "", place -> Secrets.next(), fire -> "", resign -> secret),
                after.movedAt());
    }
}

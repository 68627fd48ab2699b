package battleship.server.lobby;

import static java.util.function.Predicate.not;

import battleship.formats.Sha256;
import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.requests.GameOptions;
import battleship.rules.Seat;
import battleship.server.database.Change;
import battleship.server.database.Database;
import battleship.server.database.Secrets;
import battleship.server.games.GameSql;
import battleship.server.games.Receipt;
import battleship.server.http.Problem;
import battleship.server.http.Request;
import battleship.server.players.SignedIn;
import battleship.server.players.StoredPlayer;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;

/**
 * Someone who asks for a seat.
 *
 * @param name what they want to be called
 * @param player the player that they are, if they sent a player's key
 * @param key their idempotency key, if they sent one
 * @param request the route and the body that they sent
 */
public record SeatRequest(Optional<String> name, Optional<SignedIn> player, Optional<String> key, String request) {
    public static SeatRequest of(Database database, Request request) {
        ObjectNode body = request.json();
        return new SeatRequest(
                GameOptions.name(new Fields(body)),
                SignedIn.ifAny(database, request),
                request.idempotencyKey(),
                request.context().path() + " " + Json.write(body));
    }

    Occupant occupantOf(String game) {
        Optional<StoredPlayer> stored = player.map(SignedIn::player);
        return new Occupant(
                stored.map(known -> name.map(known::named).orElse(known))
                        .filter(not(StoredPlayer::isUnnamed))
                        .map(StoredPlayer::nameInAGame)
                        .or(() -> name),
                stored.map(StoredPlayer::id),
                Optional.of(tokenFor(game)));
    }

    Change receiptFor(String game, Seat seat) {
        return key.map(secret -> GameSql.keep(new Receipt(keyHash(secret), requestHash(), game, seat)))
                .orElse(Change.NONE);
    }

    /** The seat that this request has been given already. */
    Optional<Ticket> ticketIn(Database database) {
        return key.flatMap(secret -> GameSql.receipt(database, keyHash(secret))).map(receipt -> {
            if (!receipt.requestHash().equals(requestHash())) {
                throw Problem.keyReused();
            }
            return new Ticket(
                    receipt.game(), receipt.seat(), tokenFor(receipt.game()).text());
        });
    }

    /** No token is stored, so one that may have to be given again is worked out from a key. */
    private Token tokenFor(String game) {
        return player.map(known -> Token.of(known, game))
                .orElseGet(() -> Token.ofGuest(Secrets.next("token\n" + game, key)));
    }

    private String requestHash() {
        return Sha256.hex(request
                + player.map(known -> "\n" + Token.of(known, "").text()).orElse(""));
    }

    private static String keyHash(String key) {
        return Sha256.hex("key\n" + key);
    }
}

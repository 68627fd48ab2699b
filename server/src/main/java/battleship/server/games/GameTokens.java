package battleship.server.games;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.formats.Sha256;
import battleship.rules.Seat;
import battleship.rules.words.Message;
import battleship.server.database.Database;
import battleship.server.http.Problem;
import battleship.server.http.Request;
import battleship.server.players.SignedIn;
import battleship.server.players.Validity;
import java.security.MessageDigest;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the seat in one game that a token or a player's key opens. */
public final class GameTokens {
    private final Database database;
    private final String game;
    private volatile List<Recalled> recalled = List.of();

    /** A token that was good when so many had been ended. It is kept as it came, which saves each move a hash. */
    private record Recalled(String token, Seat seat, int tokensEnded) {}

    public GameTokens(Database database, String game) {
        this.database = database;
        this.game = game;
    }

    /** As the database has it now. It throws the reason why the token is no good. */
    public static StoredToken require(Database database, String game, String hash) {
        StoredToken token = TokenSql.find(database, game, hash)
                .orElseThrow(() -> GameSql.phase(database, game).isEmpty()
                        ? Rooms.noSuchGame()
                        : new Problem(401, Message.of("problem.wrong-token")));
        if (token.validity() != Validity.GOOD) {
            throw token.validity().refusal();
        }
        return token;
    }

    /** Another server may have ended a token at any moment, but a server that is alone hears of it. */
    public Seat seatOf(String token) {

        int ended = database.timesTokensEnded();
        for (Recalled known : recalled) {
            if (known.tokensEnded == ended
                    && MessageDigest.isEqual(known.token.getBytes(UTF_8), token.getBytes(UTF_8))) {
                return known.seat;
            }
        }
        Seat seat = require(database, game, Sha256.hex(token)).seat();
        if (!database.isShared()) {
            recalled = Stream.concat(
                            recalled.stream().filter(known -> known.tokensEnded == ended),
                            Stream.of(new Recalled(token, seat, ended)))
                    .toList();
        }
        return seat;
    }

    public Optional<Seat> seatOf(SignedIn player) {
        return SeatSql.of(database, player.id(), game);
    }

    /** By a token, or else by a player's key. A player with no seat is a spectator. */
    public Optional<Seat> viewer(Request request) {
        return request.token()
                .map(this::seatOf)
                .or(() -> SignedIn.ifAny(database, request).flatMap(this::seatOf));
    }

    public Seat seat(Request request) {
        return viewer(request)
                .orElseThrow(() -> new Problem(
                        401,
                        request.playerKey().isPresent()
                                ? Message.of("problem.no-seat")
                                : Message.of("problem.needs-token")));
    }
}

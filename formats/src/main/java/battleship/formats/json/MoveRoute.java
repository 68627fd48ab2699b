package battleship.formats.json;

import battleship.rules.Reason;
import battleship.rules.RefusedException;
import battleship.rules.Seat;
import battleship.rules.game.Move;
import battleship.rules.game.Sent;
import battleship.rules.game.Setup;
import battleship.rules.words.Message;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The routes by which a seat sends its moves, such as {@code …/shots}. The server, the page and the terminal all go by
 * this list. A body is the move as {@link MoveJson} writes it, and a turn's also has the version that it was aimed from.
 */
public enum MoveRoute {
    FLEET,
    SHOTS,
    RESIGN;

    public static Optional<MoveRoute> named(String word) {
        return Arrays.stream(values())
                .filter(route -> Json.word(route).equals(word))
                .findAny();
    }

    /** Joining has none, because whoever joins has no seat yet. */
    public static Optional<MoveRoute> of(Move move) {
        return move.match(
                join -> Optional.empty(),
                place -> Optional.of(FLEET),
                fire -> Optional.of(SHOTS),
                resign -> Optional.of(RESIGN));
    }

    /** A cell or a seat that the game does not have is refused, as the rules would refuse it. A resignation has no body. */
    public Sent read(Supplier<Fields> body, Seat seat, Setup setup) {
        return switch (this) {
            case FLEET ->
                new Sent(0, MoveJson.readPlace(body.get(), seat, setup).orElseThrow());
            case SHOTS -> shots(body.get(), seat, setup);
            case RESIGN -> new Sent(0, Move.Resign.by(seat));
        };
    }

    private static Sent shots(Fields body, Seat seat, Setup setup) {
        int version = body.number("version");
        int target = body.has("target") ? body.number("target") : 0;
        if (target < 0 || target >= setup.seats().size()) {
            throw new RefusedException(Reason.MEANINGLESS.because(
                    Message.of("problem.no-such-seat").with("seat", target)));
        }
        return new Sent(version, MoveJson.readFire(body, seat, setup).orElseThrow());
    }
}

package battleship.server.games;

import battleship.formats.Sha256;
import battleship.rules.Seat;
import battleship.server.store.Standing;
import battleship.server.store.Store;
import battleship.server.store.StoredToken;
import java.util.List;
import java.util.stream.Stream;

/** Finds the seats that one game's tokens open. */
final class GameTokens {
    private final Store store;
    private final String game;
    private volatile List<Recalled> recalled = List.of();

    /** A token that was good when so many had been ended. */
    private record Recalled(String hash, Seat seat, int tokensEnded) {}

    GameTokens(Store store, String game) {
        this.store = store;
        this.game = game;
    }

    /** As the store has it now. It throws the reason why the token is no good. */
    static StoredToken require(Store store, String game, String hash) {
        StoredToken token = store.tokens()
                .find(game, hash)
                .orElseThrow(() -> store.games().phase(game).isEmpty() ? Declined.noSuchGame() : Declined.wrongToken());
        if (token.standing() != Standing.GOOD) {
            throw Declined.noLongerGood(token.standing());
        }
        return token;
    }

    /** Another server may have ended a token at any moment, but a server that is alone hears of it. */
    Seat seatOf(String token) {
        String hash = Sha256.hex(token);
        int ended = store.timesTokensEnded();
        for (Recalled known : recalled) {
            if (known.tokensEnded == ended && known.hash.equals(hash)) {
                return known.seat;
            }
        }
        Seat seat = require(store, game, hash).seat();
        if (!store.isShared()) {
            recalled = Stream.concat(
                            recalled.stream().filter(known -> known.tokensEnded == ended),
                            Stream.of(new Recalled(hash, seat, ended)))
                    .toList();
        }
        return seat;
    }
}

package battleship.server.games;

import static java.util.function.Predicate.not;

import battleship.formats.Sha256;
import battleship.rules.Seat;
import battleship.server.store.Change;
import battleship.server.store.Receipt;
import battleship.server.store.Store;
import battleship.server.store.StoredPlayer;
import java.util.Optional;

/**
 * Someone who asks for a seat.
 *
 * @param name what they want to be called
 * @param identity the player that they are, if they sent a player's key
 * @param key their idempotency key, if they sent one
 * @param request the route and the body that they sent
 */
public record Applicant(Optional<String> name, Optional<Identity> identity, Optional<String> key, String request) {
    Newcomer newcomerTo(String game) {
        Optional<StoredPlayer> player = identity.map(Identity::player);
        return new Newcomer(
                player.map(known -> name.map(known::named).orElse(known))
                        .filter(not(StoredPlayer::isUnnamed))
                        .map(StoredPlayer::nameInAGame)
                        .or(() -> name),
                player.map(StoredPlayer::id),
                Optional.of(tokenFor(game)));
    }

    Change receiptFor(String game, Seat seat, Store store) {
        return key.map(secret -> store.games().keep(new Receipt(keyHash(secret), requestHash(), game, seat)))
                .orElse(Change.NONE);
    }

    /** The seat that this request has been given already. */
    Optional<Ticket> ticketIn(Store store) {
        return key.flatMap(secret -> store.games().receipt(keyHash(secret))).map(receipt -> {
            if (!receipt.requestHash().equals(requestHash())) {
                throw Declined.keyReused();
            }
            return new Ticket(
                    receipt.game(), receipt.seat(), tokenFor(receipt.game()).text());
        });
    }

    /** No token is stored, so one that may have to be given again is worked out from a key. */
    private Token tokenFor(String game) {
        return identity.map(player -> player.tokenFor(game))
                .orElseGet(() -> Token.ofGuest(key.map(secret -> Sha256.hex("token\n" + game + "\n" + secret))
                        .orElseGet(Secrets::next)));
    }

    private String requestHash() {
        return Sha256.hex(request
                + identity.map(player -> "\n" + player.tokenFor("").text()).orElse(""));
    }

    private static String keyHash(String key) {
        return Sha256.hex("key\n" + key);
    }
}

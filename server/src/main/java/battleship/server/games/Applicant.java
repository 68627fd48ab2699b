package battleship.server.games;

import battleship.formats.Audit;
import battleship.rules.Seat;
import battleship.server.store.Receipt;
import battleship.server.store.Store;
import java.util.Optional;

/**
 * Someone who asks for a seat.
 *
 * @param name what they want to be called
 * @param key their idempotency key, if they sent one
 * @param request the route and the body that they sent
 */
public record Applicant(Optional<String> name, Optional<String> key, String request) {
    /** No token is stored, so one that may have to be given again is worked out from the key. */
    String tokenFor(String game) {
        return key.map(secret -> Audit.sha256("token\n" + game + "\n" + secret)).orElseGet(Secrets::next);
    }

    Optional<Receipt> receiptFor(String game, Seat seat) {
        return key.map(secret -> new Receipt(keyHash(secret), Audit.sha256(request), game, seat));
    }

    /** The seat that this request has been given already. */
    Optional<Ticket> ticketIn(Store store) {
        return key.flatMap(secret -> store.receipt(keyHash(secret))).map(receipt -> {
            if (!receipt.requestHash().equals(Audit.sha256(request))) {
                throw Declined.keyReused();
            }
            return new Ticket(receipt.game(), receipt.seat(), tokenFor(receipt.game()));
        });
    }

    private static String keyHash(String key) {
        return Audit.sha256("key\n" + key);
    }
}

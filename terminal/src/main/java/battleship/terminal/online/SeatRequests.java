package battleship.terminal.online;

import battleship.formats.Sha256;
import battleship.formats.input.BadInput;
import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;

/** Requests for a seat whose ticket is not kept yet. Sent again with its key, one gets the seat that it got before. */
record SeatRequests(SecretFiles files) {

    /** A request's Idempotency-Key, the body that goes with it, and where the two are kept. */
    record Request(String key, ObjectNode body, Path file) {}

    /** The same request from an earlier run that got no ticket, or else a new one. */
    Request open(String address, ObjectNode body) {
        return find(address, kept -> Json.write(kept).equals(Json.write(body))).orElseGet(() -> {
            String key = UUID.randomUUID().toString();
            Path file = files.path(prefix(address) + UUID.randomUUID());
            try {
                files.writeAndHold(
                        file, Json.write(Json.object().put("key", key).set("body", body)));
            } catch (IOException failure) {
                // The key still covers this run's retries, and the player is told when the ticket cannot be kept.
            }
            return new Request(key, body, file);
        });
    }

    /** Any request to this address from an earlier run that got no ticket. */
    Optional<Request> unanswered(String address) {
        return find(address, kept -> true);
    }

    /** Says whether it is gone. */
    boolean forget(Request request) {
        try {
            files.delete(request.file());
            return true;
        } catch (IOException failure) {
            return false;
        }
    }

    private Optional<Request> find(String address, Predicate<ObjectNode> isWanted) {
        try {
            for (Path file : files.startingWith(prefix(address))) {
                Optional<Request> request = files.claim(file).flatMap(text -> read(text, file));
                if (request.isPresent() && isWanted.test(request.get().body())) {
                    return request;
                }
                files.release(file);
            }
            return Optional.empty();
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    private static Optional<Request> read(String text, Path file) {
        try {
            Fields kept = new Fields(Json.readObject(text));
            return kept.get("body") instanceof ObjectNode body
                    ? Optional.of(new Request(kept.text("key"), body, file))
                    : Optional.empty();
        } catch (BadInput damaged) {
            return Optional.empty();
        }
    }

    /** A key is only ever sent to the address that it was made for. */
    private static String prefix(String address) {
        return "request-" + Sha256.hex(address).substring(0, 24) + "-";
    }
}

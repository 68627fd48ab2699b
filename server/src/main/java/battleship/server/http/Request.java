package battleship.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.formats.input.BadInput;
import battleship.formats.input.LineReader;
import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.rules.Seat;
import battleship.rules.words.Message;
import battleship.server.games.Applicant;
import battleship.server.games.Declined;
import battleship.server.games.Identity;
import battleship.server.games.Room;
import battleship.web.GameOptions;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.Context;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Optional;
import java.util.regex.Pattern;

/** A request, read within the limits. */
record Request(Context context, String address, Services services, ByteBuffer bytes) {
    private static final String BEARER = "Bearer ";

    /** A body up to this size is read to its end before it is refused, or its sender might never get the refusal. */
    private static final int MOST_DISCARDED = 1 << 20;

    private static final Pattern KEY = Pattern.compile("[!-~]{1,255}");

    /** Reads the body whatever the route, so that the connection is ready for the next request. */
    static Request read(Context context, String address, Services services) {
        try {
            long stated = context.req().getContentLengthLong();
            if (stated <= LineReader.LIMIT) {
                byte[] bytes =
                        context.req().getInputStream().readNBytes(stated < 0 ? LineReader.LIMIT + 1 : (int) stated);
                if (bytes.length <= LineReader.LIMIT) {
                    return new Request(context, address, services, ByteBuffer.wrap(bytes));
                }
            } else if (stated <= MOST_DISCARDED && context.header("Expect") == null) {
                context.req().getInputStream().skipNBytes(stated);
            }
            throw new Problem(413, Message.of("problem.body-too-big"));
        } catch (IOException unreadable) {
            throw new BadInput(Message.of("problem.body-cut-short"));
        }
    }

    boolean isAway() {
        return "true".equals(context.queryParam("away"));
    }

    /** Whether the client wants typed messages with changes only. */
    boolean wantsChanges() {
        return "true".equals(context.queryParam("changes"));
    }

    String id() {
        return context.pathParam("id");
    }

    Optional<String> query(String name) {
        return Optional.ofNullable(context.queryParam(name));
    }

    /** It is 0 where it is left out. */
    int count(String name) {
        String text = query(name).orElse("0");
        if (!text.matches("\\d{1,9}")) {
            throw new BadInput(Message.of("problem.bad-count").with("name", name));
        }
        return Integer.parseInt(text);
    }

    Optional<String> idempotencyKey() {
        Optional<String> key = Optional.ofNullable(context.header("Idempotency-Key"));
        if (key.filter(KEY.asMatchPredicate().negate()).isPresent()) {
            throw new BadInput(Message.of("problem.bad-key"));
        }
        return key;
    }

    /** The terminal of 1.0.0 does not name itself, so this is a guess from how it asks for a seat. */
    boolean looksLikeTheFirstTerminal() {
        return String.valueOf(context.userAgent()).startsWith("Java-http-client/")
                && "application/json".equals(context.contentType())
                && context.header("Upgrade") == null
                && idempotencyKey().isEmpty()
                && playerKey().isEmpty();
    }

    Applicant applicant() {
        ObjectNode body = json();
        return new Applicant(
                GameOptions.name(new Fields(body)),
                player(),
                idempotencyKey(),
                context.path() + " " + Json.write(body));
    }

    Room room() {
        return services.rooms().get(id());
    }

    String requiredPlayerKey() {
        return playerKey().orElseThrow(Request::needsPlayerKey);
    }

    /** Whoever has sent their key. It refuses one who is banned. */
    Optional<Identity> player() {
        Optional<Identity> player = playerKey().map(services.players()::withKey);
        if (player.filter(known -> known.player().isBanned()).isPresent()) {
            throw Declined.banned();
        }
        return player;
    }

    Identity requiredPlayer() {
        return player().orElseThrow(Request::needsPlayerKey);
    }

    Optional<String> token() {
        String header = context.header("Authorization");
        if (header != null && !header.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
            throw new Problem(401, Message.of("problem.bad-authorization"));
        }
        return Optional.ofNullable(header)
                .map(bearer -> bearer.substring(BEARER.length()).strip());
    }

    /** By a token, or else by a player's key. A player with no seat is a spectator. */
    Optional<Seat> viewer(Room room) {
        return token().map(room::seatOf).or(() -> player().flatMap(room::seatOf));
    }

    Seat seat(Room room) {
        return viewer(room)
                .orElseThrow(() -> new Problem(
                        401,
                        playerKey().isPresent() ? Message.of("problem.no-seat") : Message.of("problem.needs-token")));
    }

    Fields body() {
        return new Fields(json());
    }

    Optional<String> playerKey() {
        return Optional.ofNullable(context.header("Player-Key")).map(String::strip);
    }

    private static Problem needsPlayerKey() {
        return new Problem(401, Message.of("problem.needs-player-key"));
    }

    /** An empty body is an empty object. */
    ObjectNode json() {
        try {
            return bytes.hasRemaining()
                    ? Json.readObject(
                            UTF_8.newDecoder().decode(bytes.duplicate()).toString())
                    : Json.object();
        } catch (CharacterCodingException unreadable) {
            throw new BadInput(Message.of("problem.body-not-utf-8"));
        }
    }
}

package battleship.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.formats.input.BadInput;
import battleship.formats.input.LineReader;
import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.rules.words.Message;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.Context;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Optional;
import java.util.regex.Pattern;

/** A request, read within the limits. */
public record Request(Context context, String address, Limits limits, ByteBuffer bytes) {
    private static final String BEARER = "Bearer ";

    /** A body up to this size is read to its end before it is refused, or its sender might never get the refusal. */
    private static final int MOST_DISCARDED = 1 << 20;

    private static final Pattern KEY = Pattern.compile("[!-~]{1,255}");

    /** Reads the body whatever the route, so that the connection is ready for the next request. */
    static Request read(Context context, String address, Limits limits) {
        try {
            long stated = context.req().getContentLengthLong();
            if (stated <= LineReader.LIMIT) {
                byte[] bytes =
                        context.req().getInputStream().readNBytes(stated < 0 ? LineReader.LIMIT + 1 : (int) stated);
                if (bytes.length <= LineReader.LIMIT) {
                    return new Request(context, address, limits, ByteBuffer.wrap(bytes));
                }
            } else if (stated <= MOST_DISCARDED && context.header("Expect") == null) {
                context.req().getInputStream().skipNBytes(stated);
            }
            throw new Problem(413, Message.of("problem.body-too-big"));
        } catch (IOException unreadable) {
            throw new BadInput(Message.of("problem.body-cut-short"));
        }
    }

    /** Refuses it if its address has done this too often. */
    public void charge(Limits.Rate rate) {
        limits.admit(rate, address);
    }

    public boolean isAway() {
        return "true".equals(context.queryParam("away"));
    }

    /** Whether the client wants typed messages with changes only. */
    public boolean wantsChanges() {
        return "true".equals(context.queryParam("changes"));
    }

    public String id() {
        return context.pathParam("id");
    }

    public Optional<String> query(String name) {
        return Optional.ofNullable(context.queryParam(name));
    }

    /** It is 0 where it is left out. */
    public int count(String name) {
        String text = query(name).orElse("0");
        if (!text.matches("\\d{1,9}")) {
            throw new BadInput(Message.of("problem.bad-count").with("name", name));
        }
        return Integer.parseInt(text);
    }

    public Optional<String> idempotencyKey() {
        Optional<String> key = Optional.ofNullable(context.header("Idempotency-Key"));
        if (key.filter(KEY.asMatchPredicate().negate()).isPresent()) {
            throw new BadInput(Message.of("problem.bad-key"));
        }
        return key;
    }

    public String requiredPlayerKey() {
        return playerKey().orElseThrow(() -> new Problem(401, Message.of("problem.needs-player-key")));
    }

    public Optional<String> token() {
        String header = context.header("Authorization");
        if (header != null && !header.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
            throw new Problem(401, Message.of("problem.bad-authorization"));
        }
        return Optional.ofNullable(header)
                .map(bearer -> bearer.substring(BEARER.length()).strip());
    }

    public Fields body() {
        return new Fields(json());
    }

    public Optional<String> playerKey() {
        return Optional.ofNullable(context.header("Player-Key")).map(String::strip);
    }

    /** An empty body is an empty object. */
    public ObjectNode json() {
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

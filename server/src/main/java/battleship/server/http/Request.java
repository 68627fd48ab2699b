package battleship.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.formats.input.BadInput;
import battleship.formats.input.LineReader;
import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.rules.Seat;
import battleship.server.games.Problem;
import battleship.server.games.Room;
import battleship.server.games.Rooms;
import io.javalin.http.Context;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Optional;

/** A request, read within the limits. */
record Request(Context context, String address, Rooms rooms) {
    private static final String BEARER = "Bearer ";

    Room room() {
        return rooms.get(context.pathParam("id"));
    }

    Optional<String> token() {
        String header = context.header("Authorization");
        if (header != null && !header.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
            throw new Problem(401, "The Authorization header is Bearer, a space, and the seat's token.");
        }
        return Optional.ofNullable(header)
                .map(bearer -> bearer.substring(BEARER.length()).strip());
    }

    String requiredToken() {
        return token().orElseThrow(() -> new Problem(401, "This needs a seat's token, in an Authorization header."));
    }

    Seat seat(Room room) {
        return room.match().seatOf(requiredToken());
    }

    /** An empty body is an empty object. */
    Fields body() {
        try {
            long stated = context.req().getContentLengthLong();
            byte[] bytes = stated > LineReader.LIMIT
                    ? null
                    : context.req().getInputStream().readNBytes(stated < 0 ? LineReader.LIMIT + 1 : (int) stated);
            if (bytes == null || bytes.length > LineReader.LIMIT) {
                throw new Problem(413, "The body is over the limit of 64 KiB.");
            }
            return new Fields(
                    bytes.length == 0
                            ? Json.object()
                            : Json.readObject(UTF_8.newDecoder()
                                    .decode(ByteBuffer.wrap(bytes))
                                    .toString()));
        } catch (IOException unreadable) {
            throw new BadInput("The body was cut short, or is not UTF-8.");
        }
    }
}

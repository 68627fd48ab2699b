package battleship.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.formats.input.BadInput;
import battleship.formats.json.Json;
import battleship.formats.json.MessageJson;
import battleship.rules.Reason;
import battleship.rules.RefusedException;
import battleship.rules.words.Message;
import battleship.server.database.Failures;
import battleship.server.database.Unavailable;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jetty.io.EofException;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** An answer to a request. */
public final class Reply {
    public static final String JSON = "application/json";

    private final int status;
    private final String type;
    private final byte[] body;
    private final Map<String, String> headers;

    private Reply(int status, String type, byte[] body, Map<String, String> headers) {
        this.status = status;
        this.type = type;
        this.body = body;
        this.headers = headers;
    }

    public static Reply json(JsonNode json) {
        return text(JSON, Json.write(json));
    }

    public static Reply noContent() {
        return text(JSON, "").withStatus(204);
    }

    public static Reply text(String type, String text) {
        return bytes(type, text.getBytes(UTF_8));
    }

    static Reply bytes(String type, byte[] body) {
        return new Reply(200, type, body, Map.of());
    }

    /** Whatever went wrong, as RFC 9457 problem details. */
    public static Reply problem(Throwable failure) {
        if (failure instanceof RefusedException refused) {
            Reason reason = refused.refusal().reason();
            return problem(
                    reason == Reason.NOT_NOW || reason == Reason.OUT_OF_TURN ? 409 : 422,
                    refused.refusal().sentence(),
                    Optional.of(reason));
        }
        if (failure instanceof Problem problem) {
            return problem(problem.status(), problem.sentence(), Optional.empty());
        }
        if (failure instanceof BadInput bad) {
            return problem(400, bad.sentence(), Optional.empty());
        }
        if (failure instanceof Unavailable unavailable) {
            return problem(503, unavailable.sentence(), Optional.empty());
        }
        if (Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .anyMatch(cause -> cause instanceof EofException || cause instanceof ClosedChannelException)) {
            // The client has left, as one may in the middle of a WebSocket's handshake.
            return problem(400, Message.of("problem.body-cut-short"), Optional.empty());
        }
        Failures.report(failure);
        return problem(500, Message.of("problem.internal"), Optional.empty());
    }

    public int status() {
        return status;
    }

    public int size() {
        return body.length;
    }

    public Reply withStatus(int other) {
        return new Reply(other, type, body, headers);
    }

    public Reply withHeader(String name, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(name, value);
        return new Reply(status, type, body, more);
    }

    void send(Context context) {
        context.status(status)
                .contentType(type)
                .header("Cache-Control", "no-store")
                .header("X-Content-Type-Options", "nosniff");
        headers.forEach(context::header);
        if (headers.containsKey("ETag")) {
            // Javalin answers If-None-Match, and compresses. Many of the client's files are below its usual limit.
            context.minSizeForCompression(0).result(body);
            return;
        }
        context.res().setContentLength(body.length);
        try {
            // Javalin's own result would be copied through a buffer several times the size of a view.
            context.res().getOutputStream().write(body);
        } catch (IOException gone) {
            // The client has left, and can ask again.
        }
    }

    void send(Response response, Callback callback) {
        response.getHeaders().put("Content-Type", type);
        response.write(true, ByteBuffer.wrap(body), callback);
    }

    private static Reply problem(int status, Message detail, Optional<Reason> reason) {
        ObjectNode json = Json.object()
                .put("type", "about:blank")
                .put("title", HttpStatus.forStatus(status).getMessage())
                .put("status", status)
                .put("detail", detail.english());
        json.setAll(MessageJson.write(detail));
        reason.ifPresent(named -> json.put("reason", Json.word(named)));
        Reply reply = text("application/problem+json", Json.write(json)).withStatus(status);
        return status == 401
                ? reply.withHeader("WWW-Authenticate", "Bearer")
                : status == 429 || status == 503 ? reply.withHeader("Retry-After", "1") : reply;
    }
}

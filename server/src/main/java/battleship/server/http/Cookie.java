package battleship.server.http;

import battleship.rules.words.Message;
import io.javalin.http.Context;
import java.time.Duration;
import java.util.Optional;

/**
 * A cookie that no script can read, and no other site can use. SameSite alone would let in another port or subdomain.
 *
 * @param name its name
 * @param path the routes that it is sent to
 * @param sameSite Lax or Strict
 */
public record Cookie(String name, String path, String sameSite) {
    /** The longest that browsers keep one. */
    private static final Duration LIFE = Duration.ofDays(400);

    /** A program sends neither header. A browser leaves out the first over plain HTTP, and may for a WebSocket. */
    public static void refuseOtherSites(Context context) {
        String site = context.header("Sec-Fetch-Site");
        String origin = context.header("Origin");
        boolean isOwn = site == null
                ? origin == null || isOwn(origin.replaceFirst("^https?://", ""), context)
                : site.equals("same-origin") || site.equals("none");
        if (!isOwn) {
            throw new Problem(403, Message.of("problem.other-site"));
        }
    }

    /** It refuses a request in which another site has made the browser send it. */
    public Optional<String> read(Context context) {
        Optional<String> value = Optional.ofNullable(context.cookie(name));
        value.ifPresent(sent -> refuseOtherSites(context));
        return value;
    }

    public Reply set(Reply reply, String value, Context context) {
        return with(reply, value, LIFE, context);
    }

    public Reply clear(Reply reply, Context context) {
        return with(reply, "", Duration.ZERO, context);
    }

    private Reply with(Reply reply, String value, Duration life, Context context) {
        boolean isSecure = String.valueOf(context.header("Origin")).startsWith("https:")
                || "https".equals(context.header("X-Forwarded-Proto"));
        return reply.withHeader(
                "Set-Cookie",
                name + "=" + value + ";Path=" + path + ";Max-Age=" + life.toSeconds() + ";HttpOnly;SameSite=" + sameSite
                        + (isSecure ? ";Secure" : ""));
    }

    private static boolean isOwn(String host, Context context) {
        return host.equalsIgnoreCase(context.header("Host"))
                || host.equalsIgnoreCase(context.header("X-Forwarded-Host"));
    }
}

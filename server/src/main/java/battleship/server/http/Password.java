package battleship.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.function.Predicate.not;

import battleship.formats.Sha256;
import battleship.formats.json.Json;
import battleship.rules.words.Message;
import battleship.server.database.Database;
import io.javalin.http.Context;
import java.net.URLDecoder;
import java.security.MessageDigest;
import java.text.Normalizer;
import java.util.Optional;
import java.util.Set;

/** The server's password, if it has one. A program sends it with each request, and a browser trades it for a cookie. */
public final class Password {
    static final String HEADER = "Server-Password";

    /** These tell nothing about anyone's games, and a browser needs them to ask for the password. */
    private static final Set<String> OPEN = Set.of("/api/server", "/api/password", "/api/openapi.json");

    private final Optional<String> pass;
    private final Limits limits;
    private final Cookie cookie;

    public Password(String password, Limits limits, Database database) {
        pass = Optional.of(password).filter(not(String::isEmpty)).map(Password::passFor);
        this.limits = limits;
        cookie = new Cookie(database, "password", "/", "Lax");
    }

    void guard(String route, Context context, String address) {
        if (pass.isPresent()
                && (route.startsWith("/api/") || route.equals("/metrics"))
                && !OPEN.contains(route)
                && !isOpenTo(context, address)) {
            throw new Problem(
                    403,
                    inHeader(context).or(() -> cookie.read(context)).isPresent()
                            ? Message.of("problem.wrong-password")
                            : Message.of("problem.needs-password"));
        }
    }

    public boolean isOpenTo(Context context, String address) {
        // A cookie is no guess, since only this server can seal one.
        return pass.isEmpty()
                || inHeader(context)
                        .map(guess -> isRight(guess, address))
                        .orElseGet(() -> cookie.read(context).equals(pass));
    }

    public Reply enter(Request request) {
        Cookie.refuseOtherSites(request.context());
        String guess = passFor(request.body().text("password"));
        if (pass.isPresent() && !isRight(guess, request.address())) {
            throw new Problem(403, Message.of("problem.wrong-password"));
        }
        return cookie.set(Reply.json(Json.object()), guess, request.context());
    }

    private boolean isRight(String guess, String address) {
        return limits.guess(
                address,
                Sha256.hex(guess),
                () -> MessageDigest.isEqual(
                        guess.getBytes(UTF_8), pass.orElseThrow().getBytes(UTF_8)));
    }

    /** A header holds only ASCII, so the password comes percent-encoded. */
    private static Optional<String> inHeader(Context context) {
        return Optional.ofNullable(context.header(HEADER))
                .map(text -> passFor(URLDecoder.decode(
                        text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8)));
    }

    private static String passFor(String password) {
        return Sha256.hex("password\n" + Normalizer.normalize(password.strip(), Normalizer.Form.NFC));
    }
}

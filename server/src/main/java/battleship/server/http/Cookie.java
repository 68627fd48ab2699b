package battleship.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import battleship.formats.Sha256;
import battleship.rules.words.Message;
import battleship.server.database.Database;
import io.javalin.http.Context;
import java.security.GeneralSecurityException;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Optional;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/**
 * A cookie that no script can read, and no other site can use. A browser sends it to every port of a host. So its name
 * is this server's alone, and what it holds is sealed with a key that only this server has.
 */
public final class Cookie {
    /** The longest that browsers keep one. */
    private static final Duration LIFE = Duration.ofDays(400);

    private static final int NONCE_BYTES = 12;
    private static final SecureRandom RANDOM = new SecureRandom();

    private final Database database;
    private final String purpose;
    private final String attributes;

    /** The path is that of the routes that it is sent to, and SameSite is Lax or Strict. */
    public Cookie(Database database, String purpose, String path, String sameSite) {
        this.database = database;
        this.purpose = purpose;
        attributes = ";Path=" + path + ";HttpOnly;SameSite=" + sameSite;
    }

    /** SameSite alone would let in another port. A program sends neither header, and a browser may leave out the first. */
    public static void refuseOtherSites(Context context) {
        String site = context.header("Sec-Fetch-Site");
        String origin = context.header("Origin");
        boolean isOwn = site == null
                ? origin == null || origin.replaceFirst("^https?://", "").equalsIgnoreCase(host(context))
                : site.equals("same-origin") || site.equals("none");
        if (!isOwn) {
            throw new Problem(403, Message.of("problem.other-site"));
        }
    }

    /** It refuses a request in which another site has made the browser send it. */
    public Optional<String> read(Context context) {
        String value = context.cookieMap().isEmpty() ? null : context.cookie(name(context));
        if (value == null) {
            return Optional.empty();
        }
        refuseOtherSites(context);
        try {
            byte[] sealed = HexFormat.of().parseHex(value);
            return Optional.of(new String(
                    cipher(Cipher.DECRYPT_MODE, sealed, context)
                            .doFinal(sealed, NONCE_BYTES, sealed.length - NONCE_BYTES),
                    UTF_8));
        } catch (GeneralSecurityException | IllegalArgumentException | ProviderException notOurs) {
            return Optional.empty();
        }
    }

    public Reply set(Reply reply, String value, Context context) {
        byte[] nonce = new byte[NONCE_BYTES];
        RANDOM.nextBytes(nonce);
        try {
            byte[] sealed = cipher(Cipher.ENCRYPT_MODE, nonce, context).doFinal(value.getBytes(UTF_8));
            return with(reply, HexFormat.of().formatHex(nonce) + HexFormat.of().formatHex(sealed), LIFE, context);
        } catch (GeneralSecurityException noAes) {
            throw new IllegalStateException(noAes);
        }
    }

    public Reply clear(Reply reply, Context context) {
        return with(reply, "", Duration.ZERO, context);
    }

    private Reply with(Reply reply, String value, Duration life, Context context) {
        boolean isSecure = String.valueOf(context.header("Origin")).startsWith("https:")
                || "https".equals(context.header("X-Forwarded-Proto"));
        return reply.withHeader(
                "Set-Cookie",
                name(context) + "=" + value + ";Max-Age=" + life.toSeconds() + attributes
                        + (isSecure ? ";Secure" : ""));
    }

    private String name(Context context) {
        return "battleship-" + purpose + "-" + derived("name", context).substring(0, 12);
    }

    private Cipher cipher(int mode, byte[] nonce, Context context) throws GeneralSecurityException {
        Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
        cipher.init(
                mode,
                new SecretKeySpec(HexFormat.of().parseHex(derived("key", context)), "AES"),
                new GCMParameterSpec(128, nonce, 0, NONCE_BYTES));
        return cipher;
    }

    /** The port is part of it, so a server on a copy of the database is another server too. */
    private String derived(String use, Context context) {
        return Sha256.hex(String.join("\n", use, purpose, host(context), database.secret()));
    }

    private static String host(Context context) {
        return requireNonNullElse(context.header("X-Forwarded-Host"), String.valueOf(context.header("Host")));
    }
}

package battleship.server.database;

import battleship.formats.Sha256;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Pattern;

/** Ids, tokens and salts. They are letters and digits only, so that no chat program cuts a link short. */
public final class Secrets {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final int ID_LENGTH = 24;
    private static final Pattern ID = Pattern.compile("[0-9a-f]{" + ID_LENGTH + "}");

    private Secrets() {}

    public static String id() {
        return hex(ID_LENGTH / 2);
    }

    /** For a token or a salt. */
    public static String next() {
        return hex(32);
    }

    /** The same for each request with this idempotency key, so that it can be given again; with none, a random one. */
    public static String next(String purpose, Optional<String> key) {
        return key.map(secret -> Sha256.hex(purpose + "\n" + secret)).orElseGet(Secrets::next);
    }

    public static boolean isId(String text) {
        return ID.matcher(text).matches();
    }

    public static String idFrom(String seed) {
        return Sha256.hex(seed).substring(0, ID_LENGTH);
    }

    private static String hex(int bytes) {
        byte[] random = new byte[bytes];
        RANDOM.nextBytes(random);
        return HexFormat.of().formatHex(random);
    }
}

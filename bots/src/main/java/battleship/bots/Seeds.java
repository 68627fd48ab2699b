package battleship.bots;

import battleship.formats.Sha256;
import java.security.SecureRandom;
import java.util.HexFormat;

/** Seeds for games with bots, which are told their own and must learn no other from it. */
public final class Seeds {
    /** Past this, jq and JavaScript would round the seed in a run's JSON, and it would repeat another run. */
    private static final long LIMIT = 1L << 53;

    private Seeds() {}

    public static long unguessable() {
        return new SecureRandom().nextLong(LIMIT);
    }

    /** A one-way function. The mixing of a random generator can be undone. */
    public static long derived(long seed, String purpose) {
        return HexFormat.fromHexDigitsToLong(Sha256.hex(seed + " " + purpose), 0, 16);
    }
}

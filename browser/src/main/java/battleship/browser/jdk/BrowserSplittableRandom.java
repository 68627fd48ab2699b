package battleship.browser.jdk;

import java.util.random.RandomGenerator;

/**
 * SplitMix64, drawn from in the JDK's ways, so that a seed gives the same numbers. It works on halves of 32 bits,
 * because a long is a BigInt in JavaScript, and a dense fleet takes a million draws.
 */
public final class BrowserSplittableRandom implements RandomGenerator {
    private int stateHigh;
    private int stateLow;
    private int high;
    private int low;

    public BrowserSplittableRandom(long seed) {
        stateHigh = (int) (seed >> 32);
        stateLow = (int) seed;
    }

    @Override
    public long nextLong() {
        advance();
        fold(30);
        multiply(0xBF58476D, 0x1CE4E5B9);
        fold(27);
        multiply(0x94D049BB, 0x133111EB);
        fold(31);
        return ((long) high << 32) | (low & 0xFFFFFFFFL);
    }

    @Override
    public int nextInt() {
        advance();
        low ^= high >>> 1;
        multiply(0x62A9D9ED, 0x799705F5);
        fold(28);
        multiply(0xCB24D0A5, 0xC88C35B3);
        return high;
    }

    @Override
    public int nextInt(int bound) {
        if ((bound & (bound - 1)) == 0) {
            return nextInt() & (bound - 1);
        }
        while (true) {
            int bits = nextInt() >>> 1;
            // The last, partial run of numbers would favour the small ones.
            if (bits - bits % bound <= Integer.MAX_VALUE - (bound - 1)) {
                return bits % bound;
            }
        }
    }

    private void advance() {
        int sum = stateLow + 0x7F4A7C15;
        stateHigh += 0x9E3779B9 + (stateLow < 0 && sum >= 0 ? 1 : 0);
        stateLow = sum;
        high = stateHigh;
        low = stateLow;
    }

    /** {@code bits ^= bits >>> shift}, for a shift under 32. */
    private void fold(int shift) {
        low ^= (low >>> shift) | (high << (32 - shift));
        high ^= high >>> shift;
    }

    private void multiply(int factorHigh, int factorLow) {
        int middle = (low >>> 16) * (factorLow & 0xFFFF) + (((low & 0xFFFF) * (factorLow & 0xFFFF)) >>> 16);
        int across = (low & 0xFFFF) * (factorLow >>> 16) + (middle & 0xFFFF);
        int carried = (low >>> 16) * (factorLow >>> 16) + (middle >>> 16) + (across >>> 16);
        high = high * factorLow + low * factorHigh + carried;
        low *= factorLow;
    }
}

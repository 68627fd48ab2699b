package battleship.solver.work;

import java.util.random.RandomGenerator;

/**
 * Random numbers from 32-bit arithmetic alone (xoshiro128**). In a browser the JDK's generators, which need 64 bits, are
 * some fifty times slower.
 */
public final class Dice {
    private int a;
    private int b;
    private int c;
    private int d;

    /** Takes 128 bits from another generator. */
    public Dice(RandomGenerator seeds) {
        a = seeds.nextInt() | 1;
        b = seeds.nextInt();
        c = seeds.nextInt();
        d = seeds.nextInt();
    }

    /** From 0 up to, but not including, 1. */
    public double fraction() {
        int result = Integer.rotateLeft(b * 5, 7) * 9;
        int shifted = b << 9;
        c ^= a;
        d ^= b;
        b ^= c;
        a ^= d;
        c ^= shifted;
        d = Integer.rotateLeft(d, 11);
        return (result >>> 1) * 0x1p-31;
    }

    public int below(int bound) {
        return (int) (fraction() * bound);
    }
}

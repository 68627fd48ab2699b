package battleship.solver.odds;

/** A number that the ships must make up between them, such as the hits of a volley. Each placement gives a share of it. */
final class Quota {
    final int least;
    final int most;

    /** By a number, up to {@link #most}: the placements that give more than that. */
    final long[][] above;

    Quota(int least, int most, int words) {
        this.least = least;
        this.most = most;
        above = new long[most + 1][words];
    }

    void give(int slot, int share) {
        for (int number = 0; number < share && number <= most; number++) {
            above[number][slot >> 6] |= 1L << slot;
        }
    }

    int share(int slot) {
        int share = 0;
        while (share <= most && (above[share][slot >> 6] & (1L << slot)) != 0) {
            share++;
        }
        return share;
    }

    /** How far a sum is from meeting it. */
    int error(int sum) {
        return Math.max(0, Math.max(least - sum, sum - most));
    }
}

package battleship.solver.odds;

/** What the solver assumes of whatever runs it. */
final class Machine {
    private Machine() {}

    /** How many times slower than a JVM it counts. The engine that is compiled for browsers has its own figure. */
    static int slowness() {
        return 1;
    }
}

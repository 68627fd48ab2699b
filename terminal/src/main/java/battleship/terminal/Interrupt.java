package battleship.terminal;

/** What to do on Ctrl-C or SIGTERM, until this is closed. */
public final class Interrupt implements AutoCloseable {
    private final Thread hook;

    private Interrupt(Thread hook) {
        this.hook = hook;
    }

    public static Interrupt runs(Runnable lastWords) {
        Thread hook = new Thread(lastWords, "interrupt");
        Runtime.getRuntime().addShutdownHook(hook);
        return new Interrupt(hook);
    }

    @Override
    public void close() {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyRunning) {
            // The program is ending, and the hook has the last word.
        }
    }
}

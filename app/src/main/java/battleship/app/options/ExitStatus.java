package battleship.app.options;

/** The statuses that a command can end with, besides 0. */
public final class ExitStatus {
    public static final int FAILED = 1;
    public static final int BAD_INPUT = 2;

    private ExitStatus() {}
}

package battleship.app.options;

import picocli.CommandLine.Option;

/** Whether a command that plays keeps off the full screen. */
public final class PlainOption {
    @Option(names = "--plain", description = "Play line by line, not on the full screen.")
    private boolean plain;

    public boolean isGiven() {
        return plain;
    }
}

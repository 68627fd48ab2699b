package battleship.app.play;

import battleship.app.options.BotOptions;
import battleship.app.options.CommonOptions;
import battleship.console.screen.Screens;
import battleship.console.solo.Debug;
import battleship.terminal.Io;
import battleship.terminal.local.LocalHost;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Play the small game for one.")
public final class SoloCommand implements Runnable {
    private final Io io;

    @Option(names = "--size", paramLabel = "4|5|6", description = "The board's size. Default: ask.")
    private @Nullable String size;

    @Option(names = "--debug", description = "Show where the ships are.")
    private boolean debug;

    @Option(names = "--seed", paramLabel = "N", description = CommonOptions.SEED_HELP)
    private @Nullable Long seed;

    public SoloCommand(Io io) {
        this.io = io;
    }

    @Override
    public void run() {
        LocalHost host = new LocalHost(io, CommonOptions.random(seed), new BotOptions());
        Debug showing = debug ? Debug.ON : Debug.OFF;
        host.hold(
                size == null
                        ? Screens.solo(host, showing)
                        : Screens.solo(host, showing, size).orElseThrow(),
                true);
    }
}

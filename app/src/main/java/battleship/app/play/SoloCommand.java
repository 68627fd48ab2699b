package battleship.app.play;

import battleship.app.options.BotOptions;
import battleship.app.options.CommonOptions;
import battleship.console.screen.Screens;
import battleship.console.solo.BoardPrinter;
import battleship.console.solo.Debug;
import battleship.formats.input.BadInput;
import battleship.formats.input.TextFile;
import battleship.rules.words.Message;
import battleship.terminal.Io;
import battleship.terminal.local.LocalHost;
import java.nio.file.Path;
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

    @Option(names = "--print", paramLabel = "FILE", description = "Draw the board in a JSON file, and play no game.")
    private @Nullable Path board;

    public SoloCommand(Io io) {
        this.io = io;
    }

    @Override
    public void run() {
        Debug showing = debug ? Debug.ON : Debug.OFF;
        if (board != null) {
            if (size != null || seed != null) {
                throw new BadInput(Message.of("solo.print-alone"));
            }
            BoardPrinter.drawBoard(TextFile.read(board, SoloBoardFile::parse), showing)
                    .forEach(io.out()::println);
            return;
        }
        LocalHost host = new LocalHost(io, CommonOptions.random(seed), new BotOptions());
        host.hold(
                size == null
                        ? Screens.solo(host, showing)
                        : Screens.solo(host, showing, size).orElseThrow(),
                true);
    }
}

package battleship.app.play;

import battleship.app.options.BotOptions;
import battleship.app.options.CommonOptions;
import battleship.app.options.PlainOption;
import battleship.terminal.Io;
import battleship.terminal.local.GameList;
import battleship.terminal.local.LocalHost;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "List your saved games and your record against each level, or open one.")
public final class GamesCommand implements Runnable {

    private final Io io;

    @Parameters(
            paramLabel = "N",
            arity = "0..1",
            description = "A game's number in the list: go on with it, or review it if it is over.")
    private @Nullable Integer number;

    @Mixin
    private PlainOption plain = new PlainOption();

    @Mixin
    private BotOptions bots = new BotOptions();

    public GamesCommand(Io io) {
        this.io = io;
    }

    @Override
    public void run() {
        GameList games = new GameList(io);
        if (number == null) {
            io.display().print(games.lines());
            return;
        }
        LocalHost host = new LocalHost(io, CommonOptions.random(null), bots);
        host.hold(games.open(number, host), plain.isGiven());
    }
}

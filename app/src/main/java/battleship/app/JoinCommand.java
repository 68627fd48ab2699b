package battleship.app;

import battleship.console.screen.Screens;
import battleship.terminal.online.Api;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Join an online game, come back to it, or watch it.")
final class JoinCommand implements Callable<Integer> {
    private final Io io;

    @Parameters(paramLabel = "GAME-URL", description = "The game's link.")
    private String link = "";

    @Option(names = "--watch", description = "Watch, even if a seat is open.")
    private boolean watch;

    @Mixin
    private OnlineOptions online = new OnlineOptions();

    JoinCommand(Io io) {
        this.io = io;
    }

    @Override
    public Integer call() throws IOException {
        Api.Link game = Api.Link.parse(link);
        return online.play(
                io,
                session -> watch
                        ? Screens.game(session.watch(game), session)
                        : Joining.firstScreen(io, session, game, online.request()));
    }
}

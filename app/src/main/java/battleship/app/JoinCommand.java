package battleship.app;

import battleship.console.screen.Screens;
import battleship.formats.input.BadInput;
import battleship.rules.words.Message;
import battleship.terminal.online.Api;
import battleship.terminal.online.Session;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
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

    @Option(
            names = "--bot",
            paramLabel = "COMMAND",
            description = "A bot, run on this machine, takes the seat and plays the game to its end.")
    private @Nullable String bot;

    @Mixin
    private BotOptions botOptions = new BotOptions();

    @Mixin
    private OnlineOptions online = new OnlineOptions();

    JoinCommand(Io io) {
        this.io = io;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Api.Link game = Api.Link.parse(link);
        if (bot != null && watch) {
            throw new BadInput(Message.of("flag.bot-watching"));
        }
        if (bot != null) {
            try (Session session = Session.ofABot(io.dataFolder(), online::placeFleet)) {
                return new OnlineBot(io, session).play(game, bot, botOptions, online);
            }
        }
        return online.play(
                io,
                session -> watch
                        ? Screens.game(session.watch(game), session)
                        : Joining.firstScreen(io, session, game, online.request()));
    }
}

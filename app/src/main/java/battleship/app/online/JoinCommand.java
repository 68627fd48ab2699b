package battleship.app.online;

import battleship.app.options.BotOptions;
import battleship.app.options.CommonOptions;
import battleship.app.options.ExitStatus;
import battleship.formats.input.BadInput;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.words.Message;
import battleship.terminal.Io;
import battleship.terminal.bot.OnlineBot;
import battleship.terminal.online.Destination;
import battleship.terminal.online.Joining;
import battleship.terminal.online.SearchScreen;
import battleship.terminal.online.Session;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Join an online game or a tournament, come back to it, or see what a server offers.")
public final class JoinCommand implements Callable<Integer> {
    private final Io io;

    @Parameters(
            paramLabel = "URL",
            description = "A game's link, a tournament's, your private link, or a server's address.")
    private String link = "";

    @Option(names = "--watch", description = "Watch, even if a seat is open.")
    private boolean watch;

    @Option(
            names = "--bot",
            paramLabel = "COMMAND",
            description =
                    "A bot, run on this machine, takes the seat and plays the game or the tournament to its end. Given a server, it is paired again and again.")
    private @Nullable String bot;

    @Option(names = "--pair", description = "Look for an opponent on the server at once.")
    private boolean pair;

    @Option(names = "--rules", paramLabel = "PRESET", description = "What to be paired for. Default: classic.")
    private @Nullable String rules;

    @Option(names = "--games", paramLabel = "N", description = "How many games a bot is paired for. Default: no end.")
    private @Nullable Integer games;

    @Mixin
    private BotOptions botOptions = new BotOptions();

    @Mixin
    private OnlineOptions online = new OnlineOptions();

    public JoinCommand(Io io) {
        this.io = io;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Destination place = Destination.parse(link);
        boolean isServer = place.kind() == Destination.Kind.SERVER;
        if ((!isServer && (pair || rules != null || games != null))
                || (games != null && bot == null)
                || (watch && place.kind() != Destination.Kind.GAME)
                || (bot != null && place.kind() == Destination.Kind.PRIVATE_LINK)) {
            throw new BadInput(Message.of("flag.join-options"));
        }
        int mostGames = games == null ? Integer.MAX_VALUE : games;
        CommonOptions.atLeastOne("--games", mostGames);
        Rules preset = CommonOptions.rules(rules == null ? "classic" : rules);
        if (!Preset.includes(preset)) {
            throw new BadInput(Message.of("problem.not-rateable"));
        }
        if (bot != null && watch) {
            throw new BadInput(Message.of("flag.bot-watching"));
        }
        if (bot != null) {
            try (Session session = online.botSession(io)) {
                OnlineBot player =
                        new OnlineBot(io, session, BotOptions.commandLine(bot), botOptions, online::nameOfABot);
                return player.play(place, preset, mostGames) ? 0 : ExitStatus.FAILED;
            }
        }
        return online.play(io, session -> {
            if (pair || rules != null) {
                return SearchScreen.start(session, place.api(), online.request(), preset);
            }
            return watch
                    ? session.screenFor(session.seats().watch(place.game()))
                    : new Joining(io, session, online.request()).firstScreen(place);
        });
    }
}

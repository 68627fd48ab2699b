package battleship.app.online;

import battleship.app.options.PlainOption;
import battleship.console.screen.Screen;
import battleship.formats.json.Json;
import battleship.rules.Limit;
import battleship.rules.Seat;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.View;
import battleship.rules.placing.Dock;
import battleship.rules.placing.RandomPlacer;
import battleship.rules.text.Text;
import battleship.table.Lineup;
import battleship.terminal.Io;
import battleship.terminal.Warnings;
import battleship.terminal.dialogue.ScreenSession;
import battleship.terminal.local.ReadyFleet;
import battleship.terminal.online.RemoteGame;
import battleship.terminal.online.Session;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What hosting and joining have in common, down to the playing. */
final class OnlineOptions {
    static final String PASSWORD_HELP = "The server's password, if it has one. It is kept for next time.";

    @Option(names = "--name", paramLabel = "NAME", description = "What the others see you as.")
    private @Nullable String name;

    @Option(names = "--fleet", paramLabel = "random|FILE", description = "Skip placing.")
    private @Nullable String fleet;

    @Mixin
    private PlainOption plain = new PlainOption();

    @Option(names = "--password", paramLabel = "TEXT", description = PASSWORD_HELP)
    private @Nullable String password;

    @Option(names = "--no-bell", description = "Do not ring when it is your turn.")
    private boolean silent;

    ObjectNode request() {
        return Json.object()
                .put("name", name == null ? null : Lineup.newName(name).orElseThrow());
    }

    /** A bot has its own name unless it is given one. */
    String nameOfABot(String own) {
        return name == null
                ? Lineup.newName(Text.cut(own.strip(), Limit.NAME_LENGTH))
                        .value()
                        .orElse("?")
                : Lineup.newName(name).orElseThrow();
    }

    Session botSession(Io io) {
        return Session.ofABot(io, options(io, () -> {}));
    }

    int play(Io io, Function<Session, Screen> entrance) throws IOException {
        try (Session session = new Session(io, options(io, silent ? () -> {} : io::ring))) {
            Screen first = entrance.apply(session);
            new ScreenSession(io, new Warnings(io), plain.isGiven(), Optional.of(session), session::farewell)
                    .hold(first);
            return 0;
        }
    }

    private Session.Options options(Io io, Runnable bell) {
        return new Session.Options(Optional.ofNullable(password), bell, (game, placer) -> placeFleet(game, placer, io));
    }

    private void placeFleet(RemoteGame game, RandomPlacer placer, Io io) {
        View view = game.publicView();
        Optional<Seat> due = view.you()
                .filter(seat -> view.phase() != Phase.BATTLE && view.toMove().contains(seat));
        if (fleet != null && due.isPresent() && !game.isSearch()) {
            Dock dock = view.setup().dock(due.get());
            ReadyFleet.named(fleet, dock, io::complain)
                    .in(dock, placer)
                    .then(ships -> game.send(new Move.Place(due.get(), ships)))
                    .orElseThrow();
        }
    }
}

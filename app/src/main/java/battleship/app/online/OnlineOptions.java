package battleship.app.online;

import battleship.app.options.CommonOptions;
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
import battleship.terminal.review.GradedGame;
import battleship.terminal.saved.LevelRecord;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What hosting and joining have in common, down to the playing. */
public final class OnlineOptions {
    static final String PASSWORD_HELP = "The server's password, if it has one. It is kept for next time.";

    @Option(names = "--name", paramLabel = "NAME", description = "What the others see you as.")
    private @Nullable String name;

    @Option(names = "--fleet", paramLabel = "random|FILE", description = "Skip placing.")
    private @Nullable String fleet;

    @Option(names = "--plain", description = CommonOptions.PLAIN_HELP)
    private boolean plain;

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

    /** For a command that places no fleet by itself. */
    public static Session session(Io io) {
        return attended(new Session(io.dataFolder(), (game, placer) -> {}), io);
    }

    private static Session attended(Session session, Io io) {
        session.usePasswordPrompt(io::askForPassword);
        session.onRecord(file -> new LevelRecord(io.dataFolder()).takeIn(List.of(file)));
        return session;
    }

    Session botSession(Io io) {
        Session session = attended(Session.ofABot(io.dataFolder(), (game, placer) -> placeFleet(game, placer, io)), io);
        session.usePassword(Optional.ofNullable(password));
        return session;
    }

    int play(Io io, Function<Session, Screen> entrance) throws IOException {
        try (Session session =
                attended(new Session(io.dataFolder(), (game, placer) -> placeFleet(game, placer, io)), io)) {
            session.usePassword(Optional.ofNullable(password));
            session.useReviewer(GradedGame::of);
            session.useBell(silent ? () -> {} : io::ring);
            Screen first = entrance.apply(session);
            new ScreenSession(
                            io,
                            new Warnings(io),
                            plain,
                            Optional.of(session),
                            () -> session.current().map(game -> session.farewell()))
                    .hold(first);
            return 0;
        }
    }

    void placeFleet(RemoteGame game, RandomPlacer placer, Io io) {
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

package battleship.app;

import battleship.console.screen.Screen;
import battleship.formats.json.Json;
import battleship.rules.Seat;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.View;
import battleship.rules.placing.Dock;
import battleship.rules.placing.RandomPlacer;
import battleship.table.Lineup;
import battleship.terminal.online.RemoteGame;
import battleship.terminal.online.Session;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What hosting and joining have in common, down to the playing. */
final class OnlineOptions {
    @Option(names = "--name", paramLabel = "NAME", description = "What the others see you as.")
    private @Nullable String name;

    @Option(names = "--fleet", paramLabel = "random|FILE", description = "Skip placing.")
    private @Nullable String fleet;

    @Option(names = "--plain", description = CommonOptions.PLAIN_HELP)
    private boolean plain;

    ObjectNode request() {
        return Json.object()
                .put("name", name == null ? null : Lineup.newName(name).orElseThrow());
    }

    /** A bot has its own name unless it is given one, and is always shown as a bot. */
    ObjectNode requestOfABot(String own) {
        return Json.object()
                .put(
                        "name",
                        Lineup.nameOfABot(
                                name == null ? own : Lineup.newName(name).orElseThrow()));
    }

    int play(Io io, Function<Session, Screen> entrance) throws IOException {
        try (Session session = new Session(io.dataFolder(), this::placeFleet)) {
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

    void placeFleet(RemoteGame game, RandomPlacer placer) {
        View view = game.publicView();
        Optional<Seat> due = view.you()
                .filter(seat -> view.phase() != Phase.BATTLE && view.toMove().contains(seat));
        if (fleet != null && due.isPresent()) {
            Dock dock = view.setup().dock(due.get());
            ReadyFleet.named(fleet, dock)
                    .in(dock, placer)
                    .then(ships -> game.send(new Move.Place(due.get(), ships)))
                    .orElseThrow();
        }
    }
}

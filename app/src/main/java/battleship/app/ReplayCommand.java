package battleship.app;

import battleship.console.screen.Dialogue;
import battleship.console.screen.Screens;
import battleship.formats.json.Json;
import battleship.formats.json.ViewJson;
import battleship.formats.record.GameRecord;
import battleship.rules.game.Game;
import battleship.rules.game.Phase;
import battleship.rules.game.View;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Step through a recorded game.")
final class ReplayCommand implements Runnable {
    private final Io io;

    @Parameters(paramLabel = "FILE", description = "A game record.")
    private Path file = Path.of("");

    @Option(names = "--json", description = "Print the last view, as a spectator has it, and nothing else.")
    private boolean json;

    ReplayCommand(Io io) {
        this.io = io;
    }

    @Override
    public void run() {
        GameRecord record = Choices.record(file, io);
        View last = record.last().publicView();
        if (json) {
            io.display().print(List.of(Json.write(ViewJson.write(last))));
            return;
        }
        List<Game> steps = record.games().stream()
                .filter(game -> game.phase() == Phase.BATTLE || game.equals(record.last()))
                .toList();
        // A view holds every shot before it, so each is made only when it is shown.
        List<View> views = new AbstractList<>() {
            @Override
            public View get(int step) {
                return steps.get(step).publicView().knowing(last.ending());
            }

            @Override
            public int size() {
                return steps.size();
            }
        };
        Dialogue.hold(Screens.replay(views), io.display(), new Keyboard(io.in()));
    }
}

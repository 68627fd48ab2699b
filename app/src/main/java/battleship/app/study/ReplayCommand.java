package battleship.app.study;

import battleship.app.options.CommonOptions;
import battleship.app.options.PlainOption;
import battleship.console.screen.Dialogue;
import battleship.console.screen.Screens;
import battleship.formats.json.Json;
import battleship.formats.json.ViewJson;
import battleship.formats.record.GameRecord;
import battleship.rules.game.Phase;
import battleship.rules.game.View;
import battleship.terminal.Io;
import battleship.terminal.Keyboard;
import battleship.terminal.dialogue.ScreenSession;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Step through a recorded game.")
public final class ReplayCommand implements Runnable {
    private final Io io;

    @Parameters(paramLabel = "FILE", description = "A game record.")
    private Path file = Path.of("");

    @Option(names = "--json", description = "Print the last view, as a spectator has it, and nothing else.")
    private boolean json;

    @Mixin
    private PlainOption plain = new PlainOption();

    public ReplayCommand(Io io) {
        this.io = io;
    }

    @Override
    public void run() {
        GameRecord record = CommonOptions.record(file, io);
        View last = record.last().publicView();
        if (json) {
            io.display().print(List.of(Json.write(ViewJson.write(last))));
            return;
        }
        if (!plain.isGiven() && ScreenSession.review(record, io)) {
            return;
        }
        List<View> views = record.games().stream()
                .filter(game -> game.phase() == Phase.BATTLE || game.equals(record.last()))
                .map(game -> game.publicView().knowing(last.ending()))
                .toList();
        Dialogue.hold(Screens.replay(views), io.display(), new Keyboard(io.in()));
    }
}

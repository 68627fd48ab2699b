package battleship.console.screen;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.console.draw.Medium;
import battleship.console.draw.Palette;
import battleship.console.draw.TextDisplay;
import battleship.rules.Cell;
import battleship.rules.Direction;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import battleship.rules.game.Attribution;
import battleship.rules.game.Player;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.rules.placing.Dock;
import battleship.rules.placing.RandomPlacer;
import battleship.rules.presentation.Wrecks;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** Plays typed lines through the dialogue, with the same fleet for everyone, and keeps what was printed. */
final class Script {
    static final String WIPE = "\u001b[H\u001b[2J\u001b[3J";

    /** Lays the waiting ships along every other row, from the left. */
    static final RandomPlacer IN_ROWS = start -> {
        Dock dock = start;
        for (ShipType ship : start.waiting()) {
            Cell first = dock.waters()
                    .corner()
                    .plus(new Cell(0, 2 * dock.placed().ships().size()));
            dock = dock.place(new Ship(ship.name(), ship.shape().laid(first, Direction.RIGHT)))
                    .orElseThrow();
        }
        return dock.launch();
    };

    static final Host HOST = new PlainHost(IN_ROWS);

    private Script() {}

    static Screen game(Rules rules, Seas seas, Attribution attribution, String... names) {
        List<Player> players = Arrays.stream(names).map(Player::person).toList();
        return Screens.game(
                PlainTable.open(Setup.of(rules, players, seas, attribution).orElseThrow(), IN_ROWS)
                        .orElseThrow(),
                HOST);
    }

    static Screen game(Preset preset) {
        return game(preset.rules(), Seas.SEPARATE, Attribution.NAMED, "Ada", "Bo");
    }

    static String run(Screen first, String... lines) {
        return run(first, Medium.PIPE, Palette.PLAIN, lines);
    }

    static String run(Screen first, Medium medium, Palette palette, String... lines) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Iterator<Input> inputs = Stream.concat(Arrays.stream(lines).map(Input::typed), Stream.of(Input.END_OF_INPUT))
                .iterator();
        Dialogue.hold(
                first,
                new TextDisplay(new PrintStream(bytes, true, UTF_8), medium, palette, Wrecks.UNSOUGHT),
                inputs::next);
        return bytes.toString(UTF_8);
    }

    /** Lines separated by bars. */
    static String[] lines(String typed) {
        return typed.split("\\|", -1);
    }
}

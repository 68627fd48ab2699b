package battleship.bots;

import static java.util.stream.Collectors.joining;

import battleship.formats.input.BadInput;
import battleship.formats.json.Json;
import battleship.rules.Answer;
import battleship.rules.Bending;
import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.CellNames;
import battleship.rules.Contest;
import battleship.rules.Disclosure;
import battleship.rules.Fleet;
import battleship.rules.Labels;
import battleship.rules.Letters;
import battleship.rules.Limit;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Shape;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import battleship.rules.Spacing;
import battleship.rules.game.Clue;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.rules.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** How rules, cells and fleets are spelt in the bot protocol. */
public final class Protocol {
    public static final CellNames LABELS = new CellNames(Labels.COLUMN_LETTERS, Letters.LATIN);

    /** In place of an answer that the rules withhold. */
    static final String UNKNOWN = "unknown";

    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}]");

    /** The cells that bots have named, since reading a name costs more than all the rest of a move. */
    private static final Map<String, Cell> CELLS = new ConcurrentHashMap<>();

    private Protocol() {}

    /** Protocol 1 has room for one board and one opponent. */
    public static int versionFor(Setup setup) {
        int seats = setup.seats().size();
        boolean isDuel = seats == 2 && setup.rules().contest() == Contest.BATTLE && setup.seas() != Seas.OVERLAP;
        return seats == 1 || isDuel ? 1 : 2;
    }

    /** The lines that announce a game. */
    static List<String> game(Rules rules) {
        Rules classic = Preset.CLASSIC.rules();
        // The protocol has labels of its own, so they make no difference.
        boolean isPreset =
                Arrays.stream(Labels.values()).map(labelled(rules)::with).anyMatch(Preset::includes);
        List<String> lines = new ArrayList<>();
        lines.add("game " + (isPreset ? rules.name() : "custom"));
        lines.add("board " + rules.board().columns() + " " + rules.board().rows());
        for (ShipType ship : rules.fleet()) {
            lines.add("ship " + ship(ship.name(), atTopLeft(ship.shape(), rules.board())));
        }
        if (rules.spacing() != classic.spacing()) {
            lines.add("option touching no");
        }
        // A bot that does not know this option keeps its ships apart, which is legal here too.
        if (rules.spacing() == Spacing.CORNERS) {
            lines.add("option touching corners");
        }
        if (rules.turn() != classic.turn()) {
            lines.add("option turn " + Json.word(rules.turn()));
        }
        if (rules.disclosure() == Disclosure.UNTOLD) {
            lines.add("option sinkings untold");
        } else if (rules.disclosure() != classic.disclosure()) {
            lines.add("option named " + Json.word(rules.disclosure()));
        }
        rules.shots().ifPresent(shots -> lines.add("option shots " + shots));
        if (rules.answers() != classic.answers()) {
            lines.add("option answers " + Json.word(rules.answers()));
        }
        boolean bends = rules.fleet().stream().anyMatch(ship -> ship.bending() == Bending.BENDS);
        if (bends) {
            lines.add("option bends yes");
        }
        for (ShipType ship : rules.shipTypes()) {
            if (bends && ship.bending() == Bending.RIGID) {
                lines.add("option rigid " + word(ship.name()));
            }
            if (ship.shots() != 1) {
                lines.add("option ship-shots " + word(ship.name()) + " " + ship.shots());
            }
        }
        rules.weapons().forEach(weapon -> lines.addAll(WeaponProtocol.lines(weapon)));
        return lines;
    }

    /** A volley and its total, as a shot log has them. */
    static String total(Clue clue) {
        List<Answer> hits = clue.hits().stream()
                .map(hit -> new Answer(hit.result(), hit.ship().map(Protocol::word)))
                .toList();
        return new Clue(clue.cells(), hits).text(LABELS);
    }

    static String shot(Cell cell, Answer answer) {
        return LABELS.name(cell) + " " + answer(answer);
    }

    static String answer(Answer answer) {
        String said = Json.word(answer.result());
        return answer.ship().isPresent() ? said + " " + word(answer.ship().get()) : said;
    }

    static String fleet(Fleet fleet) {
        return fleet.ships().stream()
                .map(ship -> ship(ship.name(), ship.cells()))
                .collect(joining("; "));
    }

    static String cells(List<Cell> cells) {
        return cells.stream().map(LABELS::name).collect(joining(" "));
    }

    /** Whether the ships make a legal fleet is for the rules to say. */
    static Fleet readFleet(String text) {
        List<Ship> ships = new ArrayList<>();
        for (String ship : text.split(";", -1)) {
            if (!ship.isBlank()) {
                ships.add(readShip(ship));
            }
        }
        return new Fleet(ships);
    }

    static Ship readShip(String text) {
        Line line = Line.of(text);
        return new Ship(line.word(), readCells(line.rest()));
    }

    static List<Cell> readCells(String text) {
        List<Cell> cells = new ArrayList<>(1);
        for (Line line = Line.of(text); !line.word().isEmpty(); line = Line.of(line.rest())) {
            String name = line.word();
            if (cells.size() == Limit.COLUMNS.most() * Limit.ROWS.most()) {
                throw new BadInput("That is more cells than any board has.");
            }
            cells.add(CELLS.computeIfAbsent(name, Protocol::readCell));
        }
        if (cells.isEmpty()) {
            throw new BadInput("No cell was given.");
        }
        return cells;
    }

    private static Cell readCell(String name) {
        return LABELS.cell(name.toUpperCase(Locale.ROOT))
                .orElseThrow(() -> new BadInput(
                        Text.quote(name) + " is not a cell: a column's letter, then a row's number from 1."));
    }

    private static String ship(String name, List<Cell> cells) {
        return word(name) + " " + cells(cells);
    }

    static String word(String name) {
        return SPACE.matcher(name).replaceAll("_");
    }

    /** Lying across, unless it fits the board only upright. */
    private static List<Cell> atTopLeft(Shape shape, Board board) {
        List<List<Cell>> rotations = shape.rotations();
        List<Cell> across = rotations.get(Math.min(1, rotations.size() - 1));
        return across.stream().allMatch(board.cells()::contains) ? across : rotations.get(0);
    }

    /** The rules with the protocol's own names for cells. */
    public static Rules labelled(Rules rules) {
        return rules.with(LABELS.labels()).with(LABELS.letters());
    }
}

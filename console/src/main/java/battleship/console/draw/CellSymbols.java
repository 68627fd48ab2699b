package battleship.console.draw;

import battleship.rules.Cell;
import battleship.rules.Seat;
import battleship.rules.Ship;
import battleship.rules.game.Mark;
import battleship.rules.presentation.Marks;
import battleship.rules.presentation.Presentation;
import battleship.rules.words.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The text in each cell of one fleet's waters: its mark, its volley where there are totals, or a guess. */
public final class CellSymbols {
    private static final Map<Mark, Ink> INKS = Map.of(Mark.MISS, Ink.SEA, Mark.HIT, Ink.HIT, Mark.SUNK, Ink.HIT);

    private static final NavigableMap<Integer, String> RAISED = raised("⁰¹²³⁴⁵⁶⁷⁸⁹⁺");

    private final List<Cell> cells;
    private final Marks marks;
    private final Palette palette;
    private final Faces faces;
    private final Map<Cell, String> guessed = new HashMap<>();
    private final Map<Cell, String> signs = new HashMap<>();

    /** A wreck shows as one whatever its volleys, and an answer rubs out a guess. */
    public CellSymbols(Scene scene, Seat owner) {
        Presentation shown = scene.shown();
        this.cells = shown.view().setup().waters(owner).cells().stream().toList();
        this.marks = shown.marks(owner);
        this.palette = scene.palette();
        List<Ship> ships =
                Stream.concat(marks.afloat().stream(), marks.wrecks().stream()).toList();
        this.faces = new Faces(marks::at, scene.style().hulls(ships), palette);
        cells.stream()
                .filter(cell -> marks.at(cell) != Mark.SUNK)
                .forEach(cell -> marks.volleyAt(cell)
                        .ifPresent(volley -> signs.put(
                                cell,
                                palette.paint(
                                        ink(cell),
                                        RAISED.floorEntry(volley.hits()).getValue()))));
        marks.doubtful().stream()
                .forEach(cell -> scene.guesses()
                        .at(shown.view(), owner, cell)
                        .glyph()
                        .ifPresent(glyph -> guessed.put(cell, palette.paint(Ink.SHIP, glyph))));
        signs.putAll(guessed);
    }

    /** One column wide, or up to three for a volley: its number, and then its hits in small print. */
    public String at(Cell cell) {
        return marks.volleyAt(cell)
                        .map(volley -> palette.paint(ink(cell), Integer.toString(volley.number() % 100)))
                        .orElse("")
                + sign(cell);
    }

    /** The last column of a cell, which leaves out a volley's number. */
    public String sign(Cell cell) {
        return signs.getOrDefault(cell, faces.at(cell));
    }

    public Faces faces() {
        return faces;
    }

    /** The marks that show as their symbols. */
    Stream<Mark> symbols() {
        return cells.stream().filter(cell -> marks.volleyAt(cell).isEmpty()).map(marks::at);
    }

    /** What the signs that are no marks mean. */
    Stream<Message> legend() {
        return Stream.concat(
                cells.stream().flatMap(cell -> marks.volleyAt(cell).stream()).map(volley -> Message.of("mark.volley")),
                guessed.values().stream().map(guess -> Message.of("mark.guess")));
    }

    private Ink ink(Cell cell) {
        return INKS.getOrDefault(marks.at(cell), Ink.DOUBT);
    }

    private static NavigableMap<Integer, String> raised(String digits) {
        NavigableMap<Integer, String> raised = new TreeMap<>();
        digits.codePoints().forEach(digit -> raised.put(raised.size(), Character.toString(digit)));
        return raised;
    }
}

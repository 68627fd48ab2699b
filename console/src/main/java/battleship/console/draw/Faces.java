package battleship.console.draw;

import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Seat;
import battleship.rules.game.Layers;
import battleship.rules.game.Mark;
import battleship.rules.game.Marks;
import battleship.rules.game.View;
import battleship.rules.game.Volleys;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What each cell of one fleet's waters shows: its mark, its volley where there are totals, or a guess. */
public final class Faces {

    private static final Map<Mark, Ink> INKS = Map.of(Mark.MISS, Ink.SEA, Mark.HIT, Ink.HIT, Mark.SUNK, Ink.HIT);

    private static final NavigableMap<Integer, String> RAISED = raised("⁰¹²³⁴⁵⁶⁷⁸⁹⁺");

    private final View view;
    private final Seat owner;
    private final Marks marks;
    private final Volleys volleys;
    private final Guesses guesses;
    private final Cells doubtful;
    private final Palette palette;

    public Faces(View view, Seat owner, Guesses guesses, Palette palette) {
        this.view = view;
        this.owner = owner;
        this.palette = palette;
        marks = view.marks(owner);
        doubtful = view.doubtfulCells(owner);
        this.guesses = guesses;
        // A fleet that is on show needs no reckoning.
        volleys = view.fleet(owner).map(seen -> new Volleys(List.of())).orElseGet(() -> view.volleysAt(owner));
    }

    /** One column wide, or up to three for a volley: its number, and then its hits in small print. */
    public String at(Cell cell) {
        return volleys.at(cell)
                        .map(label -> palette.paint(ink(cell), Integer.toString(label.number() % 100)))
                        .orElse("")
                + sign(cell);
    }

    /** The last column of a face, which leaves out a volley's number. */
    public String sign(Cell cell) {
        return guess(cell)
                .map(glyph -> palette.paint(Ink.SHIP, glyph))
                .or(() -> volleys.at(cell)
                        .map(label -> palette.paint(
                                ink(cell), RAISED.floorEntry(label.hits()).getValue())))
                .orElseGet(() -> Symbol.of(marks.at(cell)).painted(palette));
    }

    /** The marks that show as their symbols. */
    Stream<Mark> symbols() {
        return view.setup().waters(owner).cells().stream()
                .filter(cell -> volleys.at(cell).isEmpty())
                .map(marks::at);
    }

    /** What the faces that are no symbols mean. */
    Stream<Message> legend() {
        return Stream.concat(
                volleys.calls().stream().map(call -> Message.of("mark.volley")),
                doubtful.stream().flatMap(cell -> guess(cell).stream()).map(glyph -> Message.of("mark.guess")));
    }

    /** An answer rubs out a guess. */
    private Optional<String> guess(Cell cell) {
        return Layers.on(Guess.NONE)
                .cover(doubtful, guesses.at(view, owner, cell))
                .at(cell)
                .glyph();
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

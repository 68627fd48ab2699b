package battleship.console.draw;

import battleship.rules.Cell;
import battleship.rules.Seat;
import battleship.rules.game.Mark;
import battleship.rules.game.View;
import battleship.rules.presentation.Marks;
import battleship.rules.presentation.Presentation;
import battleship.rules.words.Message;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The text in each cell of one fleet's waters: its mark, its volley where there are totals, or a guess. */
public final class CellSymbols {
    private static final Map<Mark, Ink> INKS = Map.of(Mark.MISS, Ink.SEA, Mark.HIT, Ink.HIT, Mark.SUNK, Ink.HIT);

    private static final NavigableMap<Integer, String> RAISED = raised("⁰¹²³⁴⁵⁶⁷⁸⁹⁺");

    private final View view;
    private final Seat owner;
    private final Marks marks;
    private final Guesses guesses;
    private final Palette palette;

    CellSymbols(Presentation shown, Seat owner, Guesses guesses, Palette palette) {
        this.view = shown.view();
        this.owner = owner;
        this.marks = shown.marks(owner);
        this.guesses = guesses;
        this.palette = palette;
    }

    /** One column wide, or up to three for a volley: its number, and then its hits in small print. */
    public String at(Cell cell) {
        return marks.volleyAt(cell)
                        .map(volley -> palette.paint(ink(cell), Integer.toString(volley.number() % 100)))
                        .orElse("")
                + sign(cell);
    }

    /** The last column of a cell, which leaves out a volley's number. A wreck shows as one, whatever its volleys. */
    public String sign(Cell cell) {
        return guess(cell)
                .map(glyph -> palette.paint(Ink.SHIP, glyph))
                .or(() -> marks.volleyAt(cell)
                        .filter(volley -> marks.at(cell) != Mark.SUNK)
                        .map(volley -> palette.paint(
                                ink(cell), RAISED.floorEntry(volley.hits()).getValue())))
                .orElseGet(() -> Symbol.of(marks.at(cell)).painted(palette));
    }

    /** The marks that show as their symbols. */
    Stream<Mark> symbols() {
        return cells().filter(cell -> marks.volleyAt(cell).isEmpty()).map(marks::at);
    }

    /** What the signs that are no marks mean. */
    Stream<Message> legend() {
        return Stream.concat(
                cells().flatMap(cell -> marks.volleyAt(cell).stream()).map(volley -> Message.of("mark.volley")),
                cells().flatMap(cell -> guess(cell).stream()).map(glyph -> Message.of("mark.guess")));
    }

    private Stream<Cell> cells() {
        return view.setup().waters(owner).cells().stream();
    }

    /** An answer rubs out a guess, and so does the sight of the fleet. */
    private Optional<String> guess(Cell cell) {
        return guesses.at(view, owner, cell)
                .glyph()
                .filter(glyph -> marks.isInDoubt(cell))
                .filter(glyph -> view.fleet(owner).isEmpty());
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

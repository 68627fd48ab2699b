package battleship.console.draw;

import static java.util.Objects.requireNonNull;
import static java.util.function.Function.identity;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import battleship.rules.game.Mark;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;

/** How each mark looks, with or without colour. */
public enum Symbol {
    UNTRIED(Mark.UNTRIED, "·", Ink.SEA, "untried"),
    SHIP(Mark.SHIP, "■", Ink.SHIP, "ship"),
    MISS(Mark.MISS, "o", Ink.MISS, "miss"),
    HIT(Mark.HIT, "X", Ink.HIT, "hit"),
    SUNK(Mark.SUNK, "#", Ink.HIT, "sunk"),
    WATER(Mark.WATER, "~", Ink.SEA, "proven water"),
    RUMOUR(Mark.RUMOUR, "?", Ink.DOUBT, "someone was hit");

    private static final Map<Mark, Symbol> BY_MARK =
            Arrays.stream(values()).collect(toMap(symbol -> symbol.mark, identity()));

    private final Mark mark;
    private final String glyph;
    private final Ink ink;
    private final String meaning;

    Symbol(Mark mark, String glyph, Ink ink, String meaning) {
        this.mark = mark;
        this.glyph = glyph;
        this.ink = ink;
        this.meaning = meaning;
    }

    public static Symbol of(Mark mark) {
        return requireNonNull(BY_MARK.get(mark));
    }

    /** The usual symbols, and any others that are on show. */
    static String legend(Stream<Mark> shown, Palette palette) {
        return Stream.concat(
                        Stream.of(SHIP, MISS, HIT, SUNK),
                        shown.distinct()
                                .map(Symbol::of)
                                .filter(not(UNTRIED::equals))
                                .sorted())
                .distinct()
                .map(symbol -> symbol.painted(palette) + " " + symbol.meaning)
                .collect(joining("  "));
    }

    public String painted(Palette palette) {
        return palette.paint(ink, glyph);
    }
}

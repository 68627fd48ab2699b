package battleship.console.draw;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import battleship.rules.game.Mark;
import java.util.stream.Stream;

/** How each mark looks, with or without colour. */
public enum Symbol {
    UNTRIED("·", Ink.SEA, "untried"),
    SHIP("■", Ink.SHIP, "ship"),
    MISS("o", Ink.MISS, "miss"),
    HIT("X", Ink.HIT, "hit"),
    SUNK("#", Ink.HIT, "sunk"),
    WATER("~", Ink.SEA, "proven water"),
    RUMOUR("?", Ink.DOUBT, "someone was hit");

    private final String glyph;
    private final Ink ink;
    private final String meaning;

    Symbol(String glyph, Ink ink, String meaning) {
        this.glyph = glyph;
        this.ink = ink;
        this.meaning = meaning;
    }

    public static Symbol of(Mark mark) {
        return valueOf(mark.name());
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

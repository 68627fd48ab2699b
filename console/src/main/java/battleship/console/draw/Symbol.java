package battleship.console.draw;

import static java.util.Objects.requireNonNull;
import static java.util.function.Function.identity;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import battleship.rules.Result;
import battleship.rules.game.AnswerWords;
import battleship.rules.game.Mark;
import battleship.rules.game.Scan;
import battleship.rules.words.Message;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;

/** How each mark looks, with or without colour. */
public enum Symbol {
    UNTRIED(Mark.UNTRIED, "·", Ink.SEA),
    SHIP(Mark.SHIP, Hulls.BLOCK, Ink.SHIP) {
        @Override
        String painted(Palette palette, String hull) {
            return palette.paint(Ink.SHIP, hull);
        }
    },
    MISS(Mark.MISS, "o", Ink.MISS),
    HIT(Mark.HIT, "X", Ink.HIT),
    SUNK(Mark.SUNK, "#", Ink.HIT),
    WATER(Mark.WATER, "~", Ink.SEA),
    RUMOUR(Mark.RUMOUR, "?", Ink.DOUBT),
    CONTACT(Mark.CONTACT, "*", Ink.DOUBT),
    UNSURE(Mark.UNSURE, "+", Ink.DOUBT);

    private static final Map<Mark, Symbol> BY_MARK =
            Arrays.stream(values()).collect(toMap(symbol -> symbol.mark, identity()));

    private static final Map<Symbol, Message> MEANINGS = Map.of(
            SHIP,
            Message.of("mark.ship"),
            MISS,
            AnswerWords.of(Result.MISS),
            HIT,
            AnswerWords.of(Result.HIT),
            SUNK,
            AnswerWords.of(Result.SUNK),
            WATER,
            Message.of("mark.water"),
            RUMOUR,
            Message.of("mark.rumour"),
            CONTACT,
            Scan.Echo.CONTACT.word(),
            UNSURE,
            Message.of("mark.unsure"));

    private final Mark mark;
    private final String glyph;
    private final Ink ink;

    Symbol(Mark mark, String glyph, Ink ink) {
        this.mark = mark;
        this.glyph = glyph;
        this.ink = ink;
    }

    public static Symbol of(Mark mark) {
        return requireNonNull(BY_MARK.get(mark));
    }

    /** The usual symbols, and any others that are on show. */
    static String legend(Stream<Mark> shown, Style style, Palette palette) {
        return Stream.concat(
                        Stream.of(SHIP, MISS, HIT, SUNK),
                        shown.distinct()
                                .map(Symbol::of)
                                .filter(not(UNTRIED::equals))
                                .sorted())
                .distinct()
                .map(symbol -> symbol.painted(palette, style.shipInALegend()) + " "
                        + requireNonNull(MEANINGS.get(symbol)).text())
                .collect(joining("  "));
    }

    public String painted(Palette palette) {
        return palette.paint(ink, glyph);
    }

    /** Only a ship is drawn as the piece of hull that lies there. */
    String painted(Palette palette, String hull) {
        return painted(palette);
    }

    Ink ink() {
        return ink;
    }
}

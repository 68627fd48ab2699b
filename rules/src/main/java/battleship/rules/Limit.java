package battleship.rules;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import battleship.rules.text.Text;
import java.time.temporal.ValueRange;
import java.util.stream.Stream;

/**
 * The range that a number must lie in. It is internal: public only for the game's other modules.
 *
 * @param of what is limited, such as "A fleet"
 * @param least the smallest number allowed
 * @param most the largest number allowed
 * @param unit what is counted, such as "ship"
 */
public record Limit(String of, int least, int most, String unit) {
    public static final Limit COLUMNS = new Limit("A board", 2, 26, "column");
    public static final Limit ROWS = new Limit("A board", 2, 26, "row");
    public static final Limit SHIPS = new Limit("A fleet", 1, 30, "ship");
    static final Limit SHIP_LENGTH = new Limit("From end to end, a ship", 1, 26, "cell");
    public static final int NAME_LENGTH = 40;
    private static final Limit NAME = new Limit("A name", 1, NAME_LENGTH, "character");

    /** Whole numbers, with both ends included. */
    public record Range(long least, long most) {
        public static Range exactly(long number) {
            return new Range(number, number);
        }

        public static Range atLeast(long least) {
            return new Range(least, Long.MAX_VALUE);
        }

        public static Range atMost(long most) {
            return new Range(Long.MIN_VALUE, most);
        }

        /** The number, when it is too small or too large. A number has no parts to search, so this is a plain test. */
        public Stream<Long> outside(long number) {
            return Stream.of(number).filter(not(ValueRange.of(least, most)::isValidValue));
        }
    }

    /** The refusal for a number outside the range. */
    public Stream<Refusal> exceededBy(long number) {
        return new Range(least, most).outside(number).map(this::refusal);
    }

    private Refusal refusal(long number) {
        return Reason.LIMIT.because("%s has %s, not %s.".formatted(of, range(), number));
    }

    private String range() {
        return Stream.of(least, most).distinct().map(String::valueOf).collect(joining(" to ")) + " "
                + Text.noun(most, unit);
    }

    /** What keeps a text from being the name of a player, a ship or a rule set. */
    public static Stream<Refusal> faultsInName(String name) {
        Stream<Refusal> controls = Text.controlCharacters(name)
                .map(control -> Reason.LIMIT.because(
                        "A name cannot hold the control character %s.".formatted(Text.visible(control))));
        Stream<Refusal> blank =
                Range.atLeast(1).outside(Text.key(name).length()).map(NAME::refusal);
        return Stream.concat(Stream.concat(NAME.exceededBy(name.codePoints().count()), blank), controls);
    }

    /** The same for a name that someone is choosing now. One that is stored may look blank, and must still open. */
    public static Stream<Refusal> faultsInNewName(String name) {
        Stream<Refusal> unseen = Range.atLeast(1)
                .outside(Text.appearance(name).length())
                .map(blank -> Reason.LIMIT.because("A name needs a character that can be seen."));
        return Stream.concat(faultsInName(name), unseen);
    }
}

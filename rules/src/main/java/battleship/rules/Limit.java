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

    /** The refusal for a number outside the range. */
    public Stream<Refusal> exceededBy(long number) {
        return Stream.of(number)
                .filter(not(ValueRange.of(least, most)::isValidValue))
                .map(excess -> Reason.LIMIT.because("%s has %s, not %s.".formatted(of, range(), excess)));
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
                NAME.exceededBy(Text.key(name).codePoints().limit(1).count());
        return Stream.concat(Stream.concat(NAME.exceededBy(name.codePoints().count()), blank), controls);
    }

    /** The same for a name that someone is choosing now. One that is stored may look blank, and must still open. */
    public static Stream<Refusal> faultsInNewName(String name) {
        Stream<Refusal> unseen = NAME.exceededBy(
                        Text.appearance(name).codePoints().limit(1).count())
                .map(blank -> Reason.LIMIT.because("A name needs a character that can be seen."));
        return Stream.concat(faultsInName(name), unseen);
    }
}

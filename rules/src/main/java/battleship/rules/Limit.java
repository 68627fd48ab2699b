package battleship.rules;

import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.function.LongPredicate;
import java.util.stream.Stream;

/**
 * The range that a number must lie in. It is internal: public only for the game's other modules.
 *
 * @param least the smallest number allowed
 * @param most the largest number allowed
 * @param wording what to say of a number outside the range
 */
public record Limit(int least, int most, Wording wording) {
    public static final Limit COLUMNS = new Limit(
            2,
            26,
            (range, number) -> Message.of("limit.columns").with("range", range).with("number", number));
    public static final Limit ROWS = new Limit(
            2,
            26,
            (range, number) -> Message.of("limit.rows").with("range", range).with("number", number));
    public static final Limit SHIPS = new Limit(
            1,
            30,
            (range, number) -> Message.of("limit.ships").with("range", range).with("number", number));
    public static final Limit SHOTS = new Limit(
            1,
            100,
            (range, number) -> Message.of("limit.shots").with("range", range).with("number", number));
    static final Limit SHIP_LENGTH = new Limit(
            1,
            26,
            (range, number) ->
                    Message.of("limit.ship-length").with("range", range).with("number", number));
    public static final Limit WEAPONS = new Limit(
            0,
            8,
            (range, number) -> Message.of("limit.weapons").with("range", range).with("number", number));
    static final Limit WEAPON_CELLS = new Limit(
            1,
            25,
            (range, number) ->
                    Message.of("limit.weapon-cells").with("range", range).with("number", number));
    static final Limit WEAPON_LENGTH = new Limit(
            1,
            26,
            (range, number) ->
                    Message.of("limit.weapon-length").with("range", range).with("number", number));
    public static final Limit USES = new Limit(
            1,
            99,
            (range, number) -> Message.of("limit.uses").with("range", range).with("number", number));
    public static final int NAME_LENGTH = 40;
    private static final Limit NAME = new Limit(
            1,
            NAME_LENGTH,
            (range, number) -> Message.of("limit.name").with("range", range).with("number", number));

    /** A limit's own sentence. */
    public interface Wording {
        Message of(Message range, long number);
    }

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

        /** The number, when it is too small or too large. */
        public Stream<Long> outside(long number) {
            LongPredicate tooSmall = given -> given < least;
            LongPredicate tooLarge = given -> given > most;
            return Stream.of(tooSmall, tooLarge)
                    .filter(fault -> fault.test(number))
                    .map(fault -> number);
        }
    }

    /** The refusal for a number outside the range. */
    public Stream<Refusal> exceededBy(long number) {
        return new Range(least, most).outside(number).map(this::refusal);
    }

    private Refusal refusal(long number) {
        return Reason.LIMIT.because(
                wording.of(Message.of("range").with("from", least).with("to", most), number));
    }

    /** What keeps a text from being the name of a player, a ship or a rule set. */
    public static Stream<Refusal> faultsInName(String name) {
        Stream<Refusal> controls = Text.controlCharacters(name)
                .map(control -> Reason.LIMIT.because(
                        Message.of("name.control-character").with("character", Text.visible(control))));
        Stream<Refusal> blank =
                Range.atLeast(1).outside(Text.key(name).length()).map(NAME::refusal);
        return Stream.concat(Stream.concat(NAME.exceededBy(name.codePoints().count()), blank), controls);
    }

    /** The same for a name that someone is choosing now. One that is stored may look blank, and must still open. */
    public static Stream<Refusal> faultsInNewName(String name) {
        Stream<Refusal> unseen = Range.atLeast(1)
                .outside(Text.appearance(name).length())
                .map(blank -> Reason.LIMIT.because(Message.of("name.blank")));
        return Stream.concat(faultsInName(name), unseen);
    }
}

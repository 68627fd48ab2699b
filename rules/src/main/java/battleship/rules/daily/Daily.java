package battleship.rules.daily;

import static java.lang.Integer.parseInt;

import battleship.rules.Contest;
import battleship.rules.Limit;
import battleship.rules.Preset;
import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.GivenName;
import battleship.rules.game.Move;
import battleship.rules.game.Player;
import battleship.rules.game.Setup;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One day's hunt: a solo game against the classic fleet that everyone has that day.
 *
 * @param day on the player's own calendar
 */
public record Daily(LocalDate day) {
    private static final Pattern DATE = Pattern.compile("([0-9]{4})-([0-9]{2})-([0-9]{2})");

    /** The hunts of the dates in a text, written as 2026-12-25. */
    public static Stream<Daily> namedIn(String text) {
        // Counted from New Year, so that no digits can throw. A date that does not exist comes out as another.
        return DATE.matcher(text)
                .results()
                .map(date -> LocalDate.of(parseInt(date.group(1)), 1, 1)
                        .plusMonths(parseInt(date.group(2)) - 1L)
                        .plusDays(parseInt(date.group(3)) - 1L))
                .filter(day -> text.contains(day.toString()))
                .map(Daily::new);
    }

    /** The hunt of a date that a player gives. */
    public static Verdict<Daily> named(String date) {
        return Verdict.found(
                namedIn(date).filter(daily -> daily.day.toString().equals(date)).findAny(),
                () -> Reason.UNREADABLE.because(Message.of("daily.not-a-date").with("text", Text.shortened(date))));
    }

    /** The hunt that has these rules. Their name is how a record knows its day. */
    public static Optional<Daily> of(Rules rules) {
        return namedIn(rules.name())
                .filter(daily -> daily.rules().equals(rules))
                .findAny();
    }

    public static Stream<Refusal> objectionsToAHint(Rules rules) {
        return of(rules).stream().map(daily -> Reason.NOT_NOW.because(Message.of("daily.no-hints")));
    }

    public static Stream<Refusal> objectionsToARematch(Rules rules) {
        return of(rules).stream().map(daily -> Reason.NOT_NOW.because(Message.of("daily.tomorrow")));
    }

    public Message title() {
        return Message.of("daily.title-of").with("day", day.toString());
    }

    /** This hunt, unless its day has not come. */
    public Verdict<Daily> playableOn(Daily today) {
        Limit opened = new Limit(
                0,
                Integer.MAX_VALUE,
                (range, number) -> Message.of("daily.not-yet").with("day", day.toString()));
        return Verdict.accept(this).check(daily -> opened.exceededBy(daysBefore(today)));
    }

    public Rules rules() {
        return Preset.CLASSIC.rules().named("daily-" + day).with(Contest.SOLO);
    }

    public Setup setup() {
        return Setup.of(rules(), List.of(Player.person(GivenName.person(1).stored())))
                .orElseThrow();
    }

    /** The game's first move, which hides the fleet. */
    public Move.Place opening() {
        return new Move.Place(Seat.NOBODY, DailyFleet.of(day));
    }

    int daysBefore(Daily other) {
        return (int) (other.day.toEpochDay() - day.toEpochDay());
    }

    Daily dayBefore() {
        return new Daily(day.minusDays(1));
    }
}

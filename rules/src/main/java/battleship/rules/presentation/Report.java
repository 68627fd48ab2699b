package battleship.rules.presentation;

import static java.util.Objects.requireNonNull;

import battleship.rules.Result;
import battleship.rules.Seat;
import battleship.rules.game.Announcement;
import battleship.rules.game.Event;
import battleship.rules.game.Scan;
import battleship.rules.words.Message;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * One item of news.
 *
 * @param move the first move that it tells of
 * @param seat who did it
 * @param kind the gravest thing that came of it
 * @param wordings the fullest first, for a screen to take the first that fits
 */
public record Report(int move, Seat seat, Kind kind, List<Message> wordings) {
    /** What came of a move, the least grave first. */
    public enum Kind {
        CLEAR,
        MISS,
        CONTACT,
        HIT,
        SUNK,
        OUT;

        private static final Map<Result, Kind> OF_RESULT =
                Map.of(Result.MISS, MISS, Result.HIT, HIT, Result.SUNK, SUNK);

        private static final Map<Scan.Echo, Kind> OF_ECHO = Map.of(Scan.Echo.CLEAR, CLEAR, Scan.Echo.CONTACT, CONTACT);

        static Kind of(Event.Fired fired) {
            return fired.scan().map(Scan::echo).map(OF_ECHO::get).orElseGet(() -> of(fired.announcements()));
        }

        static Kind of(List<Announcement> answers) {
            return requireNonNull(OF_RESULT.get(answers.stream()
                    .flatMap(said -> said.hits().stream())
                    .map(hit -> hit.answer().result())
                    .max(Comparator.naturalOrder())
                    .orElse(Result.MISS)));
        }
    }
}

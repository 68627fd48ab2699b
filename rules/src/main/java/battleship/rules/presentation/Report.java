package battleship.rules.presentation;

import static java.util.Objects.requireNonNull;

import battleship.rules.Result;
import battleship.rules.Seat;
import battleship.rules.game.Announcement;
import battleship.rules.game.Event;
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
        SCAN,
        MISS,
        HIT,
        SUNK,
        OUT;

        private static final Map<Result, Kind> OF_RESULT =
                Map.of(Result.MISS, MISS, Result.HIT, HIT, Result.SUNK, SUNK);

        static Kind of(Event.Fired fired) {
            return fired.scan().map(scan -> SCAN).orElseGet(() -> of(fired.announcements()));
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

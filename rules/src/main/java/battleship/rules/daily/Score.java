package battleship.rules.daily;

import battleship.rules.presentation.Status;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A hunt's figures.
 *
 * @param shots those fired
 * @param par the shots that the expert needs
 */
public record Score(int shots, int par) {
    /** For a fleet that was sunk. It is a win only if the expert did no better. */
    Status againstPar() {
        Map<Integer, Status> bySign = Map.of(
                -1,
                status(Status.Mood.WON, Message.of("daily.under-par").with("count", par - shots)),
                0,
                status(Status.Mood.WON, Message.of("daily.on-par")),
                1,
                status(Status.Mood.CALM, Message.of("daily.over-par").with("count", shots - par)));
        return Objects.requireNonNull(bySign.get(Integer.signum(shots - par)));
    }

    private Status status(Status.Mood mood, Message headline) {
        return new Status(mood, headline, List.of(Progress.SUNK.score(shots, par)));
    }
}

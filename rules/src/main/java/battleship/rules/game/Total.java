package battleship.rules.game;

import java.util.List;
import java.util.function.Function;

/**
 * The one answer to a whole volley, which does not say which shots hit.
 *
 * @param shots the volley's shots, with no answers
 * @param hits what they struck, in an order that tells nothing
 */
public record Total(List<Shot> shots, List<Hit> hits) implements Announcement {

    /** All that the table hears of these shots. */
    static Total of(List<Shot> answered) {
        return new Total(
                answered.stream().map(shot -> shot.with(List.of())).toList(),
                answered.stream()
                        .flatMap(shot -> shot.hits().stream())
                        .sorted(Hit.TELLING_NOTHING)
                        .toList());
    }

    @Override
    public Total with(List<Hit> heard) {
        return new Total(shots, heard);
    }

    @Override
    public <R> R match(Function<Shot, R> shot, Function<Total, R> total) {
        return total.apply(this);
    }
}

package battleship.solver.review;

import battleship.rules.Rules;
import battleship.rules.game.Event;
import battleship.rules.game.Use;
import battleship.rules.port.Heat;
import battleship.rules.presentation.UseWords;
import battleship.rules.words.Message;
import java.util.Optional;

/**
 * One use of a weapon, beside the best way to aim that weapon and beside a plain shot. It is judged as a whole, so none of
 * its own shots is a mistake.
 *
 * @param fired the turn
 * @param heat the chances before it
 * @param best the best aim, unless a plain shot was worth more
 * @param share what the use was worth, from 0 to 1 of the best; nothing, where the expert has no view
 */
public record UseGrade(Event.Fired fired, Heat heat, Optional<Use> best, Optional<Double> share) {
    /** The worth is an estimate, which cannot tell aims apart as closely as this. */
    private static final double AS_GOOD = 0.9;

    public Use use() {
        return fired.use().orElseThrow();
    }

    /** On the scale of a shot's cost: a use is a mistake once it gives up two fifths of the best. */
    public double cost() {
        return share.map(kept -> (1 - kept) / 2).orElse(0.0);
    }

    public boolean isMistake() {
        return cost() > Review.TOLERANCE;
    }

    public Message sentence(Rules rules) {
        Message use = UseWords.of(use(), rules);
        if (share.isEmpty()) {
            return Message.of("review.use-ungraded").with("use", use);
        }
        if (share.get() >= AS_GOOD) {
            return Message.of("review.use-best").with("use", use);
        }
        Message better = best.map(aim -> UseWords.of(aim, rules)).orElse(Message.of("review.plain-shot"));
        long percent = 5 * Math.round(20 * share.get());
        return isMistake()
                ? Message.of("review.use-mistake")
                        .with("use", use)
                        .with("percent", percent)
                        .with("best", better)
                : Message.of("review.use-fair")
                        .with("use", use)
                        .with("percent", percent)
                        .with("best", better);
    }
}

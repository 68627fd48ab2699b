package battleship.terminal.review;

import battleship.console.screen.Commentary;
import battleship.formats.fairplay.Rerun;
import battleship.rules.Verdict;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Shot;
import battleship.rules.game.View;
import battleship.rules.port.Hint;
import battleship.rules.words.Message;
import battleship.solver.review.Grade;
import battleship.solver.review.Review;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A game to step through. A volley is graded when it is looked at, so the first step shows at once. */
public final class GradedGame implements Commentary {

    private final List<Game> games;
    private final View last;
    private final List<View> steps = new ArrayList<>();
    private @Nullable Review whole;

    /** From each state of a game, in order. */
    public GradedGame(List<Game> games) {
        this.games = games;
        last = games.get(games.size() - 1).publicView();
        last.shots().stream()
                .map(Shot::move)
                .distinct()
                .forEach(move -> steps.add(games.get(move - 1).publicView().knowing(last.ending())));
        steps.add(last);
    }

    public static Verdict<Commentary> of(View end) {
        return Rerun.of(end).map(GradedGame::new);
    }

    @Override
    public List<View> steps() {
        return steps;
    }

    @Override
    public Optional<Comment> on(int step) {
        if (step == steps.size() - 1) {
            return Optional.empty();
        }
        int version = steps.get(step).version();
        Review volley = Review.ofLastVolley(
                games.get(version + 1).publicView(), games.get(version).publicView());
        Grade first = volley.grades().get(0);
        Move.Fire fired = new Move.Fire(
                first.shot().seat(),
                first.shot().target(),
                volley.grades().stream().map(grade -> grade.shot().cell()).toList());
        return Optional.of(new Comment(
                new Hint(fired, first.heat(), Optional.empty()),
                List.of(ReviewWords.sentences(volley.grades().stream()
                        .map(new ReviewWords(volley, last.setup())::of)
                        .toList()))));
    }

    @Override
    public List<Message> summary() {
        whole = whole == null ? Review.of(last, version -> games.get(version).publicView()) : whole;
        ReviewWords words = new ReviewWords(whole, last.setup());
        return last.setup().seats().stream()
                .flatMap(seat -> Stream.of(words.heading(seat), ReviewWords.sentences(words.skillAndLuck(seat))))
                .toList();
    }
}

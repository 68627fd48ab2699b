package battleship.terminal.review;

import battleship.console.draw.Layout;
import battleship.console.draw.Style;
import battleship.console.screen.Commentary;
import battleship.formats.fairplay.Rerun;
import battleship.rules.CellNames;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.View;
import battleship.rules.port.Hint;
import battleship.rules.presentation.Names;
import battleship.rules.words.Message;
import battleship.solver.review.Accuracy;
import battleship.solver.review.Grade;
import battleship.solver.review.Review;
import battleship.solver.review.UseGrade;
import battleship.terminal.Background;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** A game to step through. A volley is graded when it is looked at, so the first step shows at once. */
public final class GradedGame implements Commentary {

    private final List<Game> games;
    private final View last;
    private final List<View> steps = new ArrayList<>();
    private final Names names;
    private final IntConsumer onGraded;
    private @Nullable CompletableFuture<Review> grading;

    /** From each state of a game, in order. The reader's accuracy is told once it is known. */
    public GradedGame(List<Game> games, Names names, IntConsumer onGraded) {
        this.names = names;
        this.onGraded = onGraded;
        this.games = games;
        last = games.get(games.size() - 1).publicView();
        last.turns()
                .forEach(turn ->
                        steps.add(games.get(turn.move() - 1).publicView().knowing(last.ending())));
        steps.add(last);
    }

    public static Verdict<Commentary> of(View end, Names names, IntConsumer onGraded) {
        return Rerun.of(end).map(games -> new GradedGame(games, names, onGraded));
    }

    @Override
    public Names names() {
        return names;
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
        Move.Fire fired = last.turns().get(step).fire();
        if (!volley.uses().isEmpty()) {
            UseGrade use = volley.uses().get(0);
            return Optional.of(
                    new Comment(new Hint(fired, use.heat(), Optional.empty()), List.of(use.sentence(last.rules()))));
        }
        Grade first = volley.grades().get(0);
        return Optional.of(new Comment(
                new Hint(fired, first.heat(), Optional.empty()),
                List.of(ReviewWords.sentences(volley.grades().stream()
                        .map(new ReviewWords(volley, names)::of)
                        .toList()))));
    }

    @Override
    public List<Mistake> mistakes() {
        Review review = whole();
        ReviewWords words = new ReviewWords(review, names);
        List<Integer> moves = steps.stream().map(step -> step.version() + 1).toList();
        CellNames labels = last.rules().cellNames();
        List<Mistake> mistakes = new ArrayList<>();
        for (Grade grade : words.shown().mistakes()) {
            int step = moves.indexOf(grade.shot().move());
            mistakes.add(new Mistake(step, labels.name(grade.shot().cell()), words.account(grade, step + 1)));
        }
        for (UseGrade use : words.shown().uses()) {
            if (use.isMistake()) {
                mistakes.add(new Mistake(
                        moves.indexOf(use.fired().move()), labels.name(use.use().cell()), words.account(use)));
            }
        }
        mistakes.sort(Comparator.comparingInt(Mistake::step));
        return mistakes;
    }

    @Override
    public CompletableFuture<Optional<List<Message>>> figures() {
        return grading()
                .thenApply(review -> {
                    ReviewWords words = new ReviewWords(review, names);
                    return Optional.of(
                            words.seats().stream().map(words::figures).toList());
                })
                .exceptionally(tooLarge -> Optional.empty());
    }

    @Override
    public List<String> summary(Style style) {
        ReviewWords words = new ReviewWords(whole(), names);
        List<String> lines = new ArrayList<>();
        for (Seat seat : words.seats()) {
            lines.addAll(Layout.wrap(style == Style.SCREEN ? words.figures(seat) : words.heading(seat)));
            // More would push the chart off the screen.
            if (style == Style.TRANSCRIPT || words.seats().size() <= 2) {
                lines.addAll(Layout.wrap(ReviewWords.sentences(words.skillAndLuck(seat))));
            }
        }
        if (style == Style.SCREEN) {
            lines.addAll(LeadChart.lines(last, whole(), names));
        }
        return lines;
    }

    private Review whole() {
        try {
            return grading().join();
        } catch (CompletionException failed) {
            throw failed.getCause() instanceof RuntimeException cause ? cause : failed;
        }
    }

    private synchronized CompletableFuture<Review> grading() {
        if (grading == null) {
            grading = Background.start("review", () -> {
                Review review = Review.of(last, version -> games.get(version).publicView());
                names.reader()
                        .ifPresent(reader -> Accuracy.of(review.card(reader)).ifPresent(onGraded));
                return review;
            });
        }
        return grading;
    }
}

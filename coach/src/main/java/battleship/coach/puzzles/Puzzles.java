package battleship.coach.puzzles;

import battleship.coach.progress.Progress;
import battleship.coach.progress.ProgressLog;
import battleship.coach.progress.Rating;
import battleship.coach.proof.Theme;
import battleship.coach.sheets.Sheet;
import battleship.coach.sheets.Words;
import battleship.rules.words.Message;
import java.util.List;
import java.util.function.Function;

/** The rated puzzles, the puzzle of the day and a seed's series. */
public final class Puzzles {
    private final PuzzleSet set;
    private final ProgressLog log;

    public Puzzles(PuzzleSet set, ProgressLog log) {
        this.set = set;
        this.log = log;
    }

    public Sheet rated() {
        Progress progress = log.now();
        PuzzleSet.Entry entry = set.next(progress, log.today());
        int answers = progress.puzzles.getOrDefault(entry.id(), 0);
        Message title = Message.of("coach.puzzle").with("number", progress.rating.tried() + 1);
        return ask(
                entry.puzzle(),
                new Exercise("puzzles", title, Message.of("coach.next-puzzle"), this::rated),
                isSolved -> rate(entry, answers, isSolved));
    }

    public Sheet daily() {
        String day = log.today();
        PuzzleSet.Entry entry = set.ofTheDay(day);
        Exercise exercise =
                new Exercise("daily", Message.of("coach.daily"), Message.of("coach.more-puzzles"), this::rated);
        return ask(entry.puzzle(), exercise, isSolved -> {
            if (!log.now().dailies.containsKey(day)) {
                log.answeredDaily(day, isSolved);
            }
            return rate(entry, 0, isSolved);
        });
    }

    /** They can be had again, so they are not rated. */
    public static Sheet series(PuzzleMaker maker, long count) {
        return series(maker, count, 0, 0);
    }

    private static Sheet series(PuzzleMaker maker, long count, int asked, int solved) {
        if (asked == count) {
            return new Sheet("puzzles", Message.of("coach.puzzles"))
                    .say(Message.of("coach.solved").with("some", solved).with("all", asked));
        }
        int[] score = {solved};
        Exercise exercise = new Exercise(
                "puzzles",
                Message.of("coach.puzzle").with("number", asked + 1),
                asked + 1 == count ? Message.of("coach.go-on") : Message.of("coach.next-puzzle"),
                () -> series(maker, count, asked + 1, score[0]));
        return ask(maker.next(), exercise, isSolved -> {
            score[0] += isSolved ? 1 : 0;
            return Message.of("coach.solved").with("some", score[0]).with("all", asked + 1);
        });
    }

    public Sheet themes() {
        Rating rating = log.now().rating;
        Sheet sheet = new Sheet("themes", Message.of("coach.themes"))
                .headline(Sheet.Mood.PLAIN, Message.of("coach.rating").with("rating", rating.points()))
                .say(weakThemes(rating));
        sheet.table.add(List.of(Message.of("coach.themes.theme"), Message.of("coach.themes.solved")));
        for (Theme theme : Theme.values()) {
            sheet.table.add(
                    List.of(theme.title(), Message.verbatim(rating.solved(theme) + " / " + rating.tried(theme))));
        }
        return sheet.note(Message.of("coach.themes.difficulty")).offer(Message.of("coach.puzzles"), this::rated);
    }

    private static Message weakThemes(Rating rating) {
        return rating.weakThemes().isEmpty()
                ? Message.of("coach.themes.none-weak")
                : Message.of("coach.themes.weak")
                        .with(
                                "themes",
                                rating.weakThemes().stream().map(Theme::title).toList());
    }

    private static Sheet ask(Puzzle puzzle, Exercise exercise, Function<Boolean, Message> score) {
        return exercise.ask(
                puzzle.position(),
                Message.of("coach.goal").with("layouts", puzzle.proof().left().count()),
                cell -> {
                    Sheet sheet = exercise.explain(puzzle.proof(), cell);
                    sheet.notes.add(
                            0,
                            Words.facts(List.of(
                                    score.apply(puzzle.proof().best().contains(cell)),
                                    Message.of("coach.difficulty").with("points", puzzle.difficulty()),
                                    puzzle.theme().title())));
                    return sheet;
                });
    }

    /** It counts unless it has been answered more often than this, as in another window. */
    private Message rate(PuzzleSet.Entry entry, int answers, boolean isSolved) {
        int before = log.now().rating.points();
        if (log.now().puzzles.getOrDefault(entry.id(), 0) > answers) {
            return Message.of("coach.rating").with("rating", before);
        }
        log.answered(entry.id(), entry.theme(), entry.difficulty(), isSolved);
        int after = log.now().rating.points();
        return Message.of("coach.rating")
                .with("rating", after + " (" + (isSolved ? "+" : "−") + Math.abs(after - before) + ")");
    }
}

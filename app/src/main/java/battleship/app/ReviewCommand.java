package battleship.app;

import battleship.console.draw.Display;
import battleship.console.draw.Ink;
import battleship.console.draw.Layout;
import battleship.formats.record.GameRecord;
import battleship.rules.CellNames;
import battleship.rules.Seat;
import battleship.rules.game.AnswerWords;
import battleship.rules.game.Setup;
import battleship.rules.game.Shot;
import battleship.rules.game.View;
import battleship.rules.notation.RuleBook;
import battleship.rules.words.Message;
import battleship.solver.review.Grade;
import battleship.solver.review.Review;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(description = "Grade each shot of a recorded game, and tell skill from luck.")
final class ReviewCommand implements Runnable {
    private static final String ROW = "%4s  %s  %-5s %-6s %6s  %-5s %6s  %s";

    private final Io io;

    @Parameters(paramLabel = "FILE", description = "A game record.")
    private Path file = Path.of("");

    ReviewCommand(Io io) {
        this.io = io;
    }

    @Override
    public void run() {
        GameRecord record = CommonOptions.record(file, io);
        View last = record.last().publicView();
        Setup setup = last.setup();
        Review review;
        try (Progress progress = new Progress(io)) {
            progress.show(Message.of("label.shots").text(), last.shots().size());
            review = Review.of(last, version -> record.games().get(version).publicView(), progress::add);
        }
        Display display = io.display();
        display.say(Ink.ASIDE, Message.of("review.heading").with("rules", RuleBook.headline(setup)));
        if (review.grades().isEmpty()) {
            display.say(Message.of("review.no-shots"));
            return;
        }
        display.skipLine();
        printShots(review, setup, display);
        for (Seat seat : setup.seats()) {
            display.skipLine();
            printCard(review, seat, setup, display);
        }
        display.skipLine();
        Message tolerance = Message.of("review.tolerance").with("tolerance", String.valueOf(Review.TOLERANCE));
        display.say(
                Ink.ASIDE,
                review.isExact() ? tolerance : sentences(List.of(tolerance, Message.of("review.estimates"))));
    }

    private static void printShots(Review review, Setup setup, Display display) {
        int width = Math.min(
                24,
                Math.max(
                        6,
                        Layout.width(setup.seats().stream()
                                .map(seat -> setup.displayName(seat).text())
                                .toList())));
        CellNames labels = setup.rules().cellNames();
        display.print(List.of(ROW.formatted(
                        Message.of("label.shot").text(),
                        Layout.padRight(Message.of("label.player").text(), width),
                        Message.of("review.column.cell").text(),
                        Message.of("review.column.answer").text(),
                        Message.of("review.column.chance").text(),
                        Message.of("review.column.best").text(),
                        Message.of("review.column.chance").text(),
                        "")
                .stripTrailing()));
        int number = 0;
        for (Grade grade : review.grades()) {
            Shot shot = grade.shot();
            List<Message> notes = new ArrayList<>();
            if (grade.isMistake()) {
                notes.add(Message.of("review.mistake"));
            }
            elsewhere(grade).ifPresent(notes::add);
            display.print(List.of(ROW.formatted(
                            ++number,
                            Layout.padRight(
                                    Layout.cut(setup.displayName(shot.seat()).text(), width), width),
                            labels.name(shot.cell()),
                            answer(shot),
                            percent(grade.chance()),
                            labels.name(grade.best()),
                            percent(grade.bestChance()),
                            sentences(notes).text())
                    .stripTrailing()));
        }
    }

    private static void printCard(Review review, Seat seat, Setup setup, Display display) {
        Review.Card card = review.card(seat);
        CellNames labels = setup.rules().cellNames();
        display.say(
                Ink.HEADING,
                Message.of("review.player")
                        .with("player", setup.displayName(seat))
                        .with(
                                "shots",
                                Message.of("count.shots")
                                        .with("count", card.grades().size()))
                        .with(
                                "mistakes",
                                Message.of("count.mistakes")
                                        .with("count", card.mistakes().size())));
        display.say(Message.of("review.skill")
                .with("expected", String.format(Locale.ROOT, "%.1f", card.expected()))
                .with("offered", String.format(Locale.ROOT, "%.1f", card.onOffer())));
        display.say(Message.of("review.luck")
                .with("count", card.hits())
                .with("luck", String.format(Locale.ROOT, "%+.1f", card.luck())));
        for (Grade grade : card.costliest()) {
            Message costly = Message.of("review.costly")
                    .with("number", review.grades().indexOf(grade) + 1)
                    .with("cell", labels.name(grade.shot().cell()))
                    .with("chance", percent(grade.chance()))
                    .with("best", labels.name(grade.best()))
                    .with("bestChance", percent(grade.bestChance()));
            display.say(elsewhere(grade)
                    .map(target -> sentences(List.of(costly, target)))
                    .orElse(costly));
        }
    }

    private static Message sentences(List<Message> sentences) {
        return Message.of("sentences").with("sentences", sentences);
    }

    private static Optional<Message> elsewhere(Grade grade) {
        return grade.bestTarget()
                .filter(target -> !grade.shot().target().equals(Optional.of(target)))
                .map(target -> Message.of("review.other-target").with("number", target.number()));
    }

    private static String percent(double chance) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * chance);
    }

    /** Each shot of a volley that had only its total shows that, as in 2/5. */
    private static String answer(Shot shot) {
        return shot.total()
                .map(total -> total.hits().size() + "/" + total.shots().size())
                .orElseGet(() -> AnswerWords.of(shot.answer().result()).text());
    }
}

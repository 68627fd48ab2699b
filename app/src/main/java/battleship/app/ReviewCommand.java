package battleship.app;

import battleship.console.draw.Display;
import battleship.console.draw.Ink;
import battleship.console.draw.Layout;
import battleship.formats.json.Json;
import battleship.formats.record.GameRecord;
import battleship.rules.Labels;
import battleship.rules.Seat;
import battleship.rules.game.Setup;
import battleship.rules.game.Shot;
import battleship.rules.game.View;
import battleship.rules.notation.RuleBook;
import battleship.rules.text.Text;
import battleship.solver.review.Grade;
import battleship.solver.review.Review;
import java.nio.file.Path;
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
        GameRecord record = Choices.record(file, io);
        View last = record.last().publicView();
        Setup setup = last.setup();
        Review review;
        try (Progress progress = new Progress(io)) {
            progress.show("Shots", last.shots().size());
            review = Review.of(last, version -> record.games().get(version).publicView(), progress::add);
        }
        Display display = io.display();
        display.say(Ink.ASIDE, "Review: " + RuleBook.headline(setup));
        if (review.grades().isEmpty()) {
            display.say("No shot has been fired.");
            return;
        }
        display.skipLine();
        printShots(review, setup, display);
        for (Seat seat : setup.seats()) {
            display.skipLine();
            printCard(review, seat, setup, display);
        }
        display.skipLine();
        display.say(
                Ink.ASIDE,
                "A shot that the expert scores within " + Review.TOLERANCE
                        + " shots of its own choice is no mistake: parity gives up hit chance on purpose."
                        + (review.isExact() ? "" : " Some chances are estimates."));
    }

    private static void printShots(Review review, Setup setup, Display display) {
        int width = Math.min(
                24,
                Math.max(6, Layout.width(setup.seats().stream().map(setup::name).toList())));
        Labels labels = setup.rules().labels();
        display.print(List.of(ROW.formatted(
                        "Shot", Layout.padRight("Player", width), "Cell", "Answer", "Chance", "Best", "Chance", "")
                .stripTrailing()));
        int number = 0;
        for (Grade grade : review.grades()) {
            Shot shot = grade.shot();
            String note = (grade.isMistake() ? "mistake " : "") + elsewhere(grade);
            display.print(List.of(ROW.formatted(
                            ++number,
                            Layout.padRight(Layout.cut(setup.name(shot.seat()), width), width),
                            labels.name(shot.cell()),
                            Json.word(shot.answer().result()),
                            percent(grade.chance()),
                            labels.name(grade.best()),
                            percent(grade.bestChance()),
                            note)
                    .stripTrailing()));
        }
    }

    private static void printCard(Review review, Seat seat, Setup setup, Display display) {
        Review.Card card = review.card(seat);
        Labels labels = setup.rules().labels();
        display.say(
                Ink.HEADING,
                setup.name(seat) + ": " + Text.count(card.grades().size(), "shot") + ", "
                        + Text.count(card.mistakes().size(), "mistake"));
        display.say(String.format(
                Locale.ROOT,
                "Skill: %.1f hits expected from these shots, of %.1f on offer.",
                card.expected(),
                card.onOffer()));
        display.say(String.format(
                Locale.ROOT, "Luck: %s made, %+.1f beside the expected.", Text.count(card.hits(), "hit"), card.luck()));
        for (Grade grade : card.costliest()) {
            display.say("Costly: shot %s, %s at %s, when %s had %s. %s"
                    .formatted(
                            review.grades().indexOf(grade) + 1,
                            labels.name(grade.shot().cell()),
                            percent(grade.chance()),
                            labels.name(grade.best()),
                            percent(grade.bestChance()),
                            elsewhere(grade)));
        }
    }

    private static String elsewhere(Grade grade) {
        return grade.bestTarget()
                .filter(target -> !grade.shot().target().equals(Optional.of(target)))
                .map(target -> "(at @" + target.number() + ")")
                .orElse("");
    }

    private static String percent(double chance) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * chance);
    }
}

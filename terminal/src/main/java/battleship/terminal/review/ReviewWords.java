package battleship.terminal.review;

import battleship.console.draw.Layout;
import battleship.rules.Cell;
import battleship.rules.Seat;
import battleship.rules.game.Announcement;
import battleship.rules.game.AnswerWords;
import battleship.rules.game.Event;
import battleship.rules.game.Shot;
import battleship.rules.port.Heat;
import battleship.rules.presentation.Names;
import battleship.rules.presentation.UseWords;
import battleship.rules.words.Message;
import battleship.solver.review.Accuracy;
import battleship.solver.review.Grade;
import battleship.solver.review.Luck;
import battleship.solver.review.Review;
import battleship.solver.review.UseGrade;
import battleship.terminal.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A review's grades, in sentences and as a table. */
public record ReviewWords(Review review, Names names) {

    private static final int LONGEST_NAME = 24;

    /** A shot, or a use of a weapon, which counts as one whatever it fired on. */
    private record Row(int move, Optional<Grade> grade, List<String> columns) {}

    /** A row for each shot, under a row of headings. */
    public List<String> table() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.of(
                        Message.of("label.shot"),
                        Message.of("label.player"),
                        Message.of("review.column.cell"),
                        Message.of("review.column.answer"),
                        Message.of("review.column.chance"),
                        Message.of("review.column.best"),
                        Message.of("review.column.chance"),
                        Message.verbatim(""))
                .map(Message::text)
                .toList());
        for (Row row : rows()) {
            rows.add(Stream.concat(Stream.of(Integer.toString(rows.size())), row.columns().stream())
                    .toList());
        }
        int[] widths = {4, 6, 5, 6, 6, 5, 6};
        Arrays.setAll(
                widths,
                column -> Math.max(
                        widths[column],
                        Layout.width(rows.stream().map(row -> row.get(column)).toList())));
        return rows.stream()
                .map(row -> (Layout.padLeft(row.get(0), widths[0]) + "  " + Layout.padRight(row.get(1), widths[1])
                                + "  " + Layout.padRight(row.get(2), widths[2]) + " "
                                + Layout.padRight(row.get(3), widths[3]) + " " + Layout.padLeft(row.get(4), widths[4])
                                + "  " + Layout.padRight(row.get(5), widths[5]) + " "
                                + Layout.padLeft(row.get(6), widths[6]) + "  " + row.get(7))
                        .stripTrailing())
                .toList();
    }

    private List<Row> rows() {
        return Stream.concat(
                        review.grades().stream()
                                .filter(grade -> review.useOf(grade).isEmpty())
                                .map(this::row),
                        review.uses().stream().map(this::row))
                .sorted(Comparator.comparingInt(Row::move))
                .toList();
    }

    private Row row(Grade grade) {
        Shot shot = grade.shot();
        return new Row(
                shot.move(),
                Optional.of(grade),
                List.of(
                        player(shot.seat()),
                        name(shot.cell()),
                        answer(grade.answered()),
                        percent(grade, grade.chance()),
                        name(grade.best()),
                        percent(grade, grade.bestChance()),
                        notes(grade.isMistake(), elsewhere(grade))));
    }

    /** Its answer is the scan's, or its hits among its cells, as in 2/9. */
    private Row row(UseGrade grade) {
        Event.Fired fired = grade.fired();
        return new Row(
                fired.move(),
                Optional.empty(),
                List.of(
                        player(fired.seat()),
                        name(grade.use().cell()),
                        fired.scan()
                                .map(scan -> scan.echo().word().text())
                                .orElseGet(() -> fired.hits().size() + "/"
                                        + fired.announcements().size()),
                        "",
                        "",
                        "",
                        notes(
                                grade.isMistake(),
                                Optional.of(
                                        UseWords.of(grade.use(), names.setup().rules())))));
    }

    private String player(Seat seat) {
        return Layout.cut(names.full(seat).text(), LONGEST_NAME);
    }

    private static String notes(boolean isMistake, Optional<Message> note) {
        List<Message> notes = new ArrayList<>();
        if (isMistake) {
            notes.add(Message.of("review.mistake"));
        }
        note.ifPresent(notes::add);
        return Message.of("facts").with("facts", notes).text();
    }

    public Message heading(Seat seat) {
        Review.Card card = review.card(seat);
        return Message.of("review.player")
                .with("player", names.full(seat))
                .with("shots", Message.of("count.shots").with("count", card.shots()))
                .with("mistakes", Message.of("count.mistakes").with("count", card.mistakeCount()));
    }

    /** The reader first. */
    public List<Seat> seats() {
        return Stream.concat(names.reader().stream(), names.setup().seats().stream())
                .distinct()
                .toList();
    }

    /** The same figures as the page's result has. */
    public Message figures(Seat seat) {
        Review.Card card = review.card(seat);
        List<Message> facts = new ArrayList<>(List.of(Message.of("count.shots").with("count", card.shots())));
        Accuracy.of(card)
                .ifPresent(accuracy -> facts.addAll(List.of(
                        Message.of("figures.accuracy").with("accuracy", accuracy),
                        Luck.of(card).word(),
                        Message.of("count.mistakes").with("count", card.mistakeCount()))));
        return Message.of("figures.of")
                .with("player", names.full(seat))
                .with("facts", Message.of("facts").with("facts", facts));
    }

    /** The reader's, or with no reader everyone's. */
    Review.Card shown() {
        return names.reader().map(review::card).orElseGet(() -> new Review.Card(review.grades(), review.uses()));
    }

    /** A mistake, in a list of them. */
    Message account(Grade grade, int step) {
        Message account = Message.of("review.listed")
                .with("step", step)
                .with("chance", percent(grade, grade.chance()))
                .with("best", name(grade.best()))
                .with("bestChance", percent(grade, grade.bestChance()))
                .with("cost", Numbers.format("%.1f", grade.cost()));
        return by(grade.shot().seat(), account);
    }

    Message account(UseGrade use) {
        return by(use.fired().seat(), use.sentence(names.setup().rules()));
    }

    private Message by(Seat seat, Message account) {
        return names.reader().isPresent()
                ? account
                : Message.of("figures.of").with("player", names.brief(seat)).with("facts", account);
    }

    public List<Message> skillAndLuck(Seat seat) {
        Review.Card card = review.card(seat);
        return List.of(
                Message.of("review.skill")
                        .with("expected", Numbers.format("%.1f", card.expected()))
                        .with("offered", Numbers.format("%.1f", card.onOffer())),
                Message.of("review.luck")
                        .with("count", card.hits())
                        .with("luck", Numbers.format("%+.1f", card.luck())));
    }

    public List<Message> costliest(Seat seat) {
        List<Optional<Grade>> numbered = rows().stream().map(Row::grade).toList();
        return review.card(seat).costliest().stream()
                .map(grade -> explained(
                        grade,
                        Message.of("review.costly")
                                .with("number", numbered.indexOf(Optional.of(grade)) + 1)
                                .with("cell", name(grade.shot().cell()))
                                .with("chance", percent(grade, grade.chance()))
                                .with("best", name(grade.best()))
                                .with("bestChance", percent(grade, grade.bestChance()))))
                .toList();
    }

    public Message method() {
        Message tolerance = Message.of("review.tolerance").with("tolerance", Numbers.format("%.1f", Review.TOLERANCE));
        return review.grades().stream()
                .map(Grade::heat)
                .max(Comparator.comparingDouble(Heat::error))
                .flatMap(Heat::margin)
                .map(margin -> sentences(List.of(tolerance, margin)))
                .orElse(tolerance);
    }

    public Message of(Grade grade) {
        String cell = name(grade.shot().cell());
        String chance = percent(grade, grade.chance());
        if (grade.bestChance() <= grade.chance()) {
            return Message.of("review.shot-best").with("cell", cell).with("chance", chance);
        }
        String best = name(grade.best());
        String bestChance = percent(grade, grade.bestChance());
        return explained(
                grade,
                grade.isMistake()
                        ? Message.of("review.shot-mistake")
                                .with("cell", cell)
                                .with("chance", chance)
                                .with("best", best)
                                .with("bestChance", bestChance)
                        : Message.of("review.shot-fair")
                                .with("cell", cell)
                                .with("chance", chance)
                                .with("best", best)
                                .with("bestChance", bestChance));
    }

    static Message sentences(List<Message> sentences) {
        return Message.of("sentences").with("sentences", sentences);
    }

    private String name(Cell cell) {
        return names.setup().rules().cellNames().name(cell);
    }

    private static Message explained(Grade grade, Message sentence) {
        List<Message> all = new ArrayList<>(List.of(sentence));
        elsewhere(grade).ifPresent(all::add);
        all.addAll(grade.explanation());
        return sentences(all);
    }

    private static Optional<Message> elsewhere(Grade grade) {
        return grade.bestTarget()
                .filter(target -> !grade.shot().target().equals(Optional.of(target)))
                .map(target -> Message.of("review.other-target").with("number", target.number()));
    }

    private static String percent(Grade grade, double chance) {
        return grade.heat().exact()
                ? Numbers.format("%.1f%%", 100 * chance)
                : grade.heat().percent(chance) + "%";
    }

    /** Each shot of a volley that had only its total shows that, as in 2/5. */
    private static String answer(Announcement answered) {
        return answered.match(
                shot -> AnswerWords.of(shot.answer().result()).text(),
                total -> Math.min(total.hits().size(), total.shots().size()) + "/"
                        + total.shots().size());
    }
}

package battleship.coach.lessons;

import battleship.coach.progress.ProgressLog;
import battleship.coach.proof.LayoutsLeft;
import battleship.coach.proof.Position;
import battleship.coach.sheets.Sea;
import battleship.coach.sheets.Sheet;
import battleship.coach.sheets.Words;
import battleship.formats.json.Json;
import battleship.rules.words.Message;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The list of the lessons, and taking one. */
public final class Lessons {
    private static final String PLACE = "lessons";

    private final ProgressLog log;
    private final Supplier<Sheet> puzzles;

    /** The last lesson leads on to the puzzles. */
    public Lessons(ProgressLog log, Supplier<Sheet> puzzles) {
        this.log = log;
        this.puzzles = puzzles;
    }

    public long finished() {
        return Arrays.stream(Lesson.values()).filter(this::isFinished).count();
    }

    /** The lesson that has this address, or else the list. */
    public Sheet open(String place) {
        Sheet menu = new Sheet(PLACE, Message.of("coach.lessons"));
        for (Lesson lesson : Lesson.values()) {
            if (place.equals(placeOf(lesson))) {
                return begin(lesson, 0);
            }
            menu.offer(
                    lesson.title,
                    isFinished(lesson) ? Message.of("coach.lessons.done") : Message.of("coach.lessons.length"),
                    () -> begin(lesson, 0));
        }
        return menu;
    }

    private boolean isFinished(Lesson lesson) {
        return log.now().lessons.contains(Json.word(lesson));
    }

    private Sheet begin(Lesson lesson, int number) {
        return at(lesson, number, lesson.steps.get().get(number).start);
    }

    private Sheet at(Lesson lesson, int number, Position position) {
        List<Step> steps = lesson.steps.get();
        Step step = steps.get(number);
        LayoutsLeft left = LayoutsLeft.of(position, Integer.MAX_VALUE).orElseThrow();
        Sea sea = Sea.of(position, (rules, clues, corner) -> position.sunk().ships());
        Message title = Message.of("coach.lessons.step")
                .with("lesson", lesson.title)
                .with("step", number + 1)
                .with("steps", steps.size());
        Sheet sheet = new Sheet(placeOf(lesson), title).show(sea);
        if (position.clues().size() > step.start.clues().size()) {
            sheet.headline(Sheet.Mood.PLAIN, Words.answered(position));
            sea.latest = Optional.of(position.last().cell());
        }
        if (step.isDone.test(position)) {
            step.reveal.accept(sea, left);
            sheet.headline(Sheet.Mood.RIGHT, Message.of("coach.well-done")).say(step.moral);
            return number + 1 < steps.size()
                    ? sheet.offer(Message.of("coach.go-on"), () -> begin(lesson, number + 1))
                    : finish(lesson, sheet);
        }
        step.drawing.accept(sea, left);
        return sheet.say(step.task).onCell(cell -> {
            Optional<Message> objection =
                    position.tried().contains(cell) ? Optional.of(Words.tried(cell)) : step.rule.objection(left, cell);
            return objection
                    .map(why -> at(lesson, number, position).headline(Sheet.Mood.WRONG, why))
                    .orElseGet(() -> at(lesson, number, step.move.apply(left, cell)));
        });
    }

    private Sheet finish(Lesson lesson, Sheet sheet) {
        if (!isFinished(lesson)) {
            log.finished(Json.word(lesson));
        }
        sheet.say(lesson.worthInWords());
        List<Lesson> all = List.of(Lesson.values());
        int next = all.indexOf(lesson) + 1;
        return next < all.size()
                ? sheet.offer(Message.of("coach.lessons.next"), () -> begin(all.get(next), 0))
                : sheet.offer(Message.of("coach.puzzles"), puzzles);
    }

    private static String placeOf(Lesson lesson) {
        return PLACE + "-" + Json.word(lesson);
    }
}

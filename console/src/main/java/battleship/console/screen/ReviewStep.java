package battleship.console.screen;

import battleship.console.draw.Display;
import battleship.console.draw.Guesses;
import battleship.console.draw.Scene;
import battleship.rules.Reason;
import battleship.rules.Verdict;
import battleship.rules.check.Expect;
import battleship.rules.notation.RuleBook;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;

/** One volley of a game that is being reviewed, or after the last one how everyone shot. */
record ReviewStep(Commentary commentary, int step, Optional<Screen> back) implements Question {
    /** Adds the ways into a review to the commands of a result, to which it leads back. */
    static Commands offeredBy(Question result, Verdict<Commentary> commentary, Commands own) {
        Verdict<ReviewStep> first = commentary.map(game -> new ReviewStep(game, 0, Optional.of(result)));
        return own.with(Command.REVIEW, () -> result.orAgain(first))
                .with(Command.MISTAKES, () -> result.orAgain(first.then(step -> step.mistakes(result))));
    }

    @Override
    public void draw(Display display) {
        Scene scene = scene(step, display);
        display.clear();
        ScreenParts.boards(scene, display);
        display.stepping();
        commentary
                .on(step)
                .ifPresentOrElse(
                        comment -> {
                            display.odds(comment.fired(), scene);
                            display.print(
                                    scene(step + 1, display).news(scene.view().version() + 1));
                            comment.grades().forEach(display::say);
                        },
                        () -> display.summary(commentary.summary(display.style())));
        display.offer(Message.of("review.tip"));
    }

    @Override
    public Screen openedFrom(Screen menu) {
        return new ReviewStep(commentary, step, Optional.of(menu));
    }

    @Override
    public Message prompt() {
        return Message.of("review.prompt").with("move", step + 1).with("last", last() + 1);
    }

    @Override
    public Commands commands() {
        return Question.super
                .commands()
                .with(Command.NEXT, () -> at(Math.min(last(), step + 1)))
                .with(Command.BACK, () -> at(Math.max(0, step - 1)))
                .with(Command.END, () -> at(last()))
                .with(Command.MISTAKES, () -> orAgain(mistakes(this)))
                .with(
                        Command.NEXT_MISTAKE,
                        () -> toMistake(Optional.ofNullable(mistakeSteps().higher(step))))
                .with(
                        Command.EARLIER_MISTAKE,
                        () -> toMistake(Optional.ofNullable(mistakeSteps().lower(step))));
    }

    @Override
    public Screen answer(String line) {
        String typed = Text.key(line).replaceFirst("^0+(?=\\d)", "");
        Map<String, Integer> numbered = new HashMap<>();
        commentary.steps().forEach(view -> numbered.put(Integer.toString(numbered.size() + 1), numbered.size()));
        return orAgain(Verdict.found(
                        Optional.ofNullable(numbered.get(typed)),
                        () -> Reason.UNREADABLE.because(Message.of("review.no-such-step")
                                .with("text", Text.shortened(line))
                                .with("last", last() + 1)))
                .map(this::at));
    }

    @Override
    public Screen quit() {
        return back.orElse(Farewell.GOODBYE);
    }

    @Override
    public Screen endOfInput() {
        return Farewell.GOODBYE;
    }

    @Override
    public List<Message> help() {
        return List.of(Message.of("review.help"));
    }

    @Override
    public List<Message> rules() {
        return RuleBook.sentences(commentary.steps().get(step).setup());
    }

    private Scene scene(int at, Display display) {
        return display.scene(commentary.steps().get(at), Guesses.NONE, commentary.names());
    }

    /** A menu of them. Leaving the step that is chosen leads back to the menu. */
    private Verdict<Screen> mistakes(Screen from) {
        return Expect.some(commentary.mistakes(), () -> Reason.NOT_NOW.because(Message.of("review.no-mistakes")))
                .map(mistakes -> new Menu(
                                Message.of("count.mistakes").with("count", mistakes.size()),
                                mistakes.stream()
                                        .map(mistake -> new Choice(
                                                Message.verbatim(mistake.cell()),
                                                mistake.account(),
                                                () -> Verdict.accept(at(mistake.step()))))
                                        .toList())
                        .openedFrom(from));
    }

    private NavigableSet<Integer> mistakeSteps() {
        return new TreeSet<>(
                commentary.mistakes().stream().map(Commentary.Mistake::step).toList());
    }

    private Screen toMistake(Optional<Integer> found) {
        return orAgain(Verdict.found(found, () -> Reason.NOT_NOW.because(Message.of("review.no-more-mistakes")))
                .map(this::at));
    }

    private Screen at(int other) {
        return new ReviewStep(commentary, other, back);
    }

    private int last() {
        return commentary.steps().size() - 1;
    }
}

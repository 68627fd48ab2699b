package battleship.console.screen;

import battleship.console.draw.Display;
import battleship.console.draw.Guesses;
import battleship.console.draw.NewsLines;
import battleship.rules.Reason;
import battleship.rules.Verdict;
import battleship.rules.game.View;
import battleship.rules.notation.RuleBook;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One volley of a game that is being reviewed, or after the last one how everyone shot. */
record ReviewStep(Commentary commentary, int step, Optional<Screen> back) implements Question {

    @Override
    public void draw(Display display) {
        View view = commentary.steps().get(step);
        display.clear();
        ScreenParts.boards(view, Guesses.NONE, display);
        display.stepping();
        commentary
                .on(step)
                .ifPresentOrElse(
                        comment -> {
                            display.odds(comment.fired(), view);
                            display.print(NewsLines.since(
                                    view.version() + 1, commentary.steps().get(step + 1), display.palette()));
                            comment.grades().forEach(display::say);
                        },
                        () -> commentary.summary().forEach(display::say));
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
                .with(Command.END, () -> at(last()));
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

    private Screen at(int other) {
        return new ReviewStep(commentary, other, back);
    }

    private int last() {
        return commentary.steps().size() - 1;
    }
}

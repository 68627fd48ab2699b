package battleship.console.screen;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import battleship.console.draw.Display;
import battleship.console.draw.Scene;
import battleship.rules.Reason;
import battleship.rules.Verdict;
import battleship.rules.game.View;
import battleship.rules.notation.RuleBook;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** One step of a recorded game. */
record Replay(NavigableMap<Integer, View> steps, int step) implements Question {
    static Replay of(List<View> views) {
        NavigableMap<Integer, View> numbered = new TreeMap<>();
        views.forEach(view -> numbered.put(numbered.size(), view));
        return new Replay(numbered, 0);
    }

    @Override
    public void draw(Display display) {
        display.clear();
        Scene scene = display.scene(view());
        ScreenParts.boards(scene, display);
        display.news(scene, view().version());
    }

    @Override
    public Message prompt() {
        return Message.of("replay.prompt").with("move", step).with("last", last());
    }

    @Override
    public Commands commands() {
        return Question.super
                .commands()
                .with(
                        Command.NEXT,
                        () -> Optional.ofNullable(steps.higherKey(step))
                                .map(this::at)
                                .orElseGet(this::result))
                .with(Command.BACK, () -> at(requireNonNullElse(steps.lowerKey(step), step)))
                .with(Command.END, this::endOfInput);
    }

    @Override
    public Screen answer(String line) {
        return numbered(line);
    }

    /** With no more input, the rest of the game is told at once. */
    @Override
    public Screen endOfInput() {
        return new Farewell(display ->
                ScreenParts.wholeGame(display.scene(steps.lastEntry().getValue()), view().version() + 1, display));
    }

    @Override
    public List<Message> help() {
        return List.of(Message.of("replay.help"));
    }

    @Override
    public List<Message> rules() {
        return RuleBook.sentences(view().setup());
    }

    private Screen numbered(String line) {
        String typed = Text.key(line).replaceFirst("^0+(?=\\d)", "");
        return orAgain(Verdict.found(
                        steps.keySet().stream()
                                .filter(move -> move.toString().equals(typed))
                                .findAny(),
                        () -> Reason.UNREADABLE.because(Message.of("replay.no-such-move")
                                .with("text", Text.shortened(line))
                                .with("last", last())))
                .map(this::at));
    }

    private Screen at(int move) {
        return new Replay(steps, move);
    }

    /** What follows the last move. */
    private Screen result() {
        return new Farewell(display -> display.print(display.scene(view()).result()));
    }

    private View view() {
        return requireNonNull(steps.get(step));
    }

    private int last() {
        return steps.lastKey();
    }
}

package battleship.console.screen;

import battleship.console.draw.Display;
import battleship.rules.Reason;
import battleship.rules.Verdict;
import battleship.rules.game.View;
import battleship.rules.notation.RuleBook;
import battleship.rules.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** One step of a recorded game. */
record Replay(List<View> steps, int step) implements Question {
    @Override
    public void draw(Display display) {
        display.clear();
        Pages.boards(view(), display);
        display.news(view(), view().version());
    }

    @Override
    public String prompt() {
        return "Move " + step + " of " + last() + ". Enter for the next, or back, end, a number, quit:";
    }

    @Override
    public Commands commands() {
        return Question.super
                .commands()
                .with(Command.NEXT, () -> at(step + 1))
                .with(Command.BACK, () -> at(Math.max(0, step - 1)))
                .with(Command.END, this::endOfInput);
    }

    @Override
    public Screen answer(String line) {
        return numbered(line);
    }

    /** With no more input, the rest of the game is told at once. */
    @Override
    public Screen endOfInput() {
        return new Farewell(display -> Pages.wholeGame(steps.get(last()), view().version() + 1, display));
    }

    @Override
    public List<String> help() {
        return List.of(
                "Enter shows the next move and back the one before. A number goes to that move, and end tells the rest of the game.");
    }

    @Override
    public List<String> rules() {
        return RuleBook.sentences(view().setup());
    }

    private Screen numbered(String line) {
        Optional<Integer> number = Pattern.compile("^\\d{1,9}$")
                .matcher(Text.key(line))
                .results()
                .findAny()
                .map(digits -> Integer.valueOf(digits.group()));
        return orAgain(Verdict.found(
                        number.filter(move -> move <= last()),
                        () -> Reason.UNREADABLE.because(
                                "%s is not a move from 0 to %s.".formatted(Text.quote(line), last())))
                .map(this::at));
    }

    /** Stepping past the last move ends the replay with the result. */
    private Screen at(int move) {
        return steps.subList(move, steps.size()).stream()
                .findFirst()
                .<Screen>map(next -> new Replay(steps, move))
                .orElseGet(() -> new Farewell(display -> Pages.result(view(), display)));
    }

    private View view() {
        return steps.get(step);
    }

    private int last() {
        return steps.size() - 1;
    }
}

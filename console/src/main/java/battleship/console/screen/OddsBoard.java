package battleship.console.screen;

import battleship.console.draw.Display;
import battleship.rules.Reason;
import battleship.rules.Verdict;
import battleship.rules.check.Expect;
import battleship.rules.notation.RuleBook;
import battleship.rules.notation.ShotLog;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The odds for a game on paper, a shot at a time.
 *
 * @param typed the lines so far
 * @param log the shots so far
 * @param page their odds, drawn
 * @param reader makes a log of lines
 * @param oddsmaker draws the odds of a log, or refuses one that cannot be true
 * @param back the menu that led here
 */
record OddsBoard(
        List<String> typed,
        ShotLog log,
        List<String> page,
        Function<List<String>, Verdict<ShotLog>> reader,
        Function<ShotLog, Verdict<List<String>>> oddsmaker,
        Optional<Screen> back)
        implements Question {
    static Verdict<Screen> of(
            List<String> typed,
            Function<List<String>, Verdict<ShotLog>> reader,
            Function<ShotLog, Verdict<List<String>>> oddsmaker,
            Optional<Screen> back) {
        return reader.apply(typed)
                .then(log ->
                        oddsmaker.apply(log).map(page -> new OddsBoard(typed, log, page, reader, oddsmaker, back)));
    }

    @Override
    public Screen openedFrom(Screen menu) {
        return new OddsBoard(typed, log, page, reader, oddsmaker, Optional.of(menu));
    }

    @Override
    public void draw(Display display) {
        display.clear();
        display.heading(Message.of("odds.heading").with("rules", RuleBook.headline(log.rules())));
        display.print(page);
        back.ifPresent(menu -> display.offerBack());
    }

    @Override
    public Message prompt() {
        return Message.of("odds.prompt").with("number", log.clues().size() + 1);
    }

    @Override
    public Commands commands() {
        return Question.super.commands().leadingBack(back).with(Command.UNDO, () -> orAgain(undo()));
    }

    @Override
    public Screen answer(String line) {
        return orAgain(of(Stream.concat(typed.stream(), Stream.of(line)).toList(), reader, oddsmaker, back));
    }

    private Verdict<Screen> undo() {
        return Expect.some(typed, () -> Reason.NOT_NOW.because(Message.of("log.nothing-to-undo")))
                .then(lines -> of(lines.subList(0, lines.size() - 1), reader, oddsmaker, back));
    }

    @Override
    public List<Message> help() {
        return List.of(Message.of("odds.help"));
    }

    @Override
    public List<Message> rules() {
        return List.of(Message.of("odds.rules")
                .with("rules", RuleBook.headline(log.rules()))
                .with("fleet", RuleBook.fleet(log.rules())));
    }
}

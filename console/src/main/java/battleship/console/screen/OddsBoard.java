package battleship.console.screen;

import battleship.console.draw.Display;
import battleship.rules.Verdict;
import battleship.rules.notation.RuleBook;
import battleship.rules.notation.ShotLog;
import battleship.rules.words.Message;
import java.util.List;
import java.util.function.Function;

/**
 * The odds for a game on paper, a shot at a time.
 *
 * @param log the shots so far
 * @param page their odds, drawn
 * @param oddsmaker draws the odds of a log, or refuses one that cannot be true
 */
record OddsBoard(ShotLog log, List<String> page, Function<ShotLog, Verdict<List<String>>> oddsmaker)
        implements Question {
    static Verdict<Screen> of(ShotLog log, Function<ShotLog, Verdict<List<String>>> oddsmaker) {
        return oddsmaker.apply(log).map(page -> new OddsBoard(log, page, oddsmaker));
    }

    @Override
    public void draw(Display display) {
        display.clear();
        display.heading(Message.of("odds.heading").with("rules", RuleBook.headline(log.rules())));
        display.print(page);
    }

    @Override
    public Message prompt() {
        return Message.of("odds.prompt").with("number", log.calls().size() + 1);
    }

    @Override
    public Commands commands() {
        return Question.super.commands().with(Command.UNDO, () -> goOn(log.undo()));
    }

    @Override
    public Screen answer(String line) {
        return goOn(log.then(line));
    }

    private Screen goOn(Verdict<ShotLog> changed) {
        return orAgain(changed.then(shots -> of(shots, oddsmaker)));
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

package battleship.rules.notation;

import battleship.rules.Cell;
import battleship.rules.Reason;
import battleship.rules.Rules;
import battleship.rules.Verdict;
import battleship.rules.game.Clue;
import battleship.rules.words.Message;
import java.util.List;
import java.util.stream.Stream;

/**
 * The shots and volleys at one fleet, as someone playing on paper keeps them.
 *
 * @param rules the rule set
 * @param clues in the order fired
 * @param skipped a sentence for each title, comment or note that stood among them
 */
public record ShotLog(Rules rules, List<Clue> clues, List<Message> skipped) {
    public ShotLog(Rules rules, List<Clue> clues) {
        this(rules, clues, List.of());
    }

    public static ShotLog empty(Rules rules) {
        return new ShotLog(rules, List.of());
    }

    /** The log with one more shot or volley, unless it repeats a cell. */
    public Verdict<ShotLog> then(Clue next) {
        return Verdict.accept(next)
                .check(clue -> clue.cells().stream()
                        .flatMap(this::at)
                        .map(earlier -> Reason.REPEAT.because(Message.of("log.repeat")
                                .with("shot", clue.said(rules.cellNames()))
                                .with("earlier", earlier.said(rules.cellNames())))))
                .map(clue -> new ShotLog(
                        rules, Stream.concat(clues.stream(), Stream.of(clue)).toList(), skipped));
    }

    private Stream<Clue> at(Cell cell) {
        return clues.stream().filter(clue -> clue.cells().contains(cell));
    }
}

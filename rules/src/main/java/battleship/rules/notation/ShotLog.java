package battleship.rules.notation;

import battleship.rules.Cell;
import battleship.rules.Reason;
import battleship.rules.Rules;
import battleship.rules.Verdict;
import battleship.rules.game.Call;
import battleship.rules.words.Message;
import java.util.List;
import java.util.stream.Stream;

/**
 * The shots and volleys at one fleet, as someone playing on paper keeps them.
 *
 * @param rules the rule set
 * @param calls in the order fired
 * @param skipped a sentence for each title, comment or note that stood among them
 */
public record ShotLog(Rules rules, List<Call> calls, List<Message> skipped) {
    public ShotLog(Rules rules, List<Call> calls) {
        this(rules, calls, List.of());
    }

    public static ShotLog empty(Rules rules) {
        return new ShotLog(rules, List.of());
    }

    /** The log with one more shot or volley, unless it repeats a cell. */
    public Verdict<ShotLog> then(Call next) {
        return Verdict.accept(next)
                .check(call -> call.cells().stream()
                        .flatMap(this::at)
                        .map(earlier -> Reason.REPEAT.because(Message.of("log.repeat")
                                .with("shot", call.said(rules.cellNames()))
                                .with("earlier", earlier.said(rules.cellNames())))))
                .map(call -> new ShotLog(
                        rules, Stream.concat(calls.stream(), Stream.of(call)).toList(), skipped));
    }

    private Stream<Call> at(Cell cell) {
        return calls.stream().filter(call -> call.cells().contains(cell));
    }
}

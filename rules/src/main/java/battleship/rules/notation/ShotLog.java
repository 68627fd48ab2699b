package battleship.rules.notation;

import battleship.rules.Cell;
import battleship.rules.Reason;
import battleship.rules.Rules;
import battleship.rules.Verdict;
import battleship.rules.game.Call;
import battleship.rules.game.Mark;
import java.util.List;
import java.util.stream.Stream;

/**
 * The shots at one fleet, as someone playing on paper keeps them.
 *
 * @param rules the rule set
 * @param calls in the order fired
 */
public record ShotLog(Rules rules, List<Call> calls) {
    public static ShotLog empty(Rules rules) {
        return new ShotLog(rules, List.of());
    }

    public Verdict<ShotLog> then(String line) {
        return new CallNotation(rules)
                .call(line)
                .check(call -> calls.stream()
                        .filter(earlier -> earlier.cell().equals(call.cell()))
                        .map(earlier -> Reason.REPEAT.because("%s repeats a shot: the log already has %s."
                                .formatted(call.text(rules.labels()), earlier.text(rules.labels())))))
                .map(call -> new ShotLog(
                        rules, Stream.concat(calls.stream(), Stream.of(call)).toList()));
    }

    public Verdict<ShotLog> undo() {
        return Verdict.found(
                        calls.stream().findAny(), () -> Reason.NOT_NOW.because("There is no shot to take back yet."))
                .map(some -> new ShotLog(rules, calls.subList(0, calls.size() - 1)));
    }

    public Mark mark(Cell cell) {
        return calls.stream()
                .filter(call -> call.cell().equals(cell))
                .findAny()
                .map(call -> Mark.valueOf(call.answer().result().name()))
                .orElse(Mark.UNTRIED);
    }
}

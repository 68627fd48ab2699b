package battleship.formats;

import battleship.rules.Cell;
import battleship.rules.Labels;
import battleship.rules.Refusal;
import battleship.rules.Rules;
import battleship.rules.Ship;
import battleship.rules.Verdict;
import battleship.rules.notation.ShotLog;
import battleship.rules.placing.Dock;
import java.util.Arrays;
import java.util.List;

/** Reads what a test has written. In a file, a backslash ends a line. */
final class Written {
    private Written() {}

    static List<Cell> cells(String labels) {
        return Arrays.stream(labels.split(" "))
                .map(label -> Labels.COLUMN_LETTERS.cell(label).orElseThrow())
                .toList();
    }

    static Ship ship(String name, String labels) {
        return new Ship(name, cells(labels));
    }

    static String why(Verdict<?> verdict) {
        return verdict.match(read -> "It was read as " + read, Refusal::message);
    }

    static List<String> texts(ShotLog log) {
        return log.calls().stream()
                .map(call -> call.text(log.rules().cellNames()))
                .toList();
    }

    static String log(Rules rules, String file) {
        return String.join("; ", texts(ShotLogFile.parse(file.replace('\\', '\n'), rules)));
    }

    static String fleet(Rules rules, String file) {
        return String.join(
                "; ", FleetFile.print(FleetFile.parse(file.replace('\\', '\n'), Dock.empty(rules)), rules.cellNames()));
    }
}

package battleship.formats;

import battleship.formats.fleets.FleetFile;
import battleship.formats.shots.ShotLogFile;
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
public final class Written {
    private Written() {}

    public static List<Cell> cells(String labels) {
        return Arrays.stream(labels.split(" "))
                .map(label -> Labels.COLUMN_LETTERS.cell(label).orElseThrow())
                .toList();
    }

    public static Ship ship(String name, String labels) {
        return new Ship(name, cells(labels));
    }

    public static String why(Verdict<?> verdict) {
        return verdict.match(read -> "It was read as " + read, Refusal::message);
    }

    public static List<String> texts(ShotLog log) {
        return log.clues().stream()
                .map(clue -> clue.text(log.rules().cellNames()))
                .toList();
    }

    public static String log(Rules rules, String file) {
        return String.join("; ", texts(ShotLogFile.parse(file.replace('\\', '\n'), rules)));
    }

    public static String fleet(Rules rules, String file) {
        return String.join(
                "; ", FleetFile.print(FleetFile.parse(file.replace('\\', '\n'), Dock.empty(rules)), rules.cellNames()));
    }
}

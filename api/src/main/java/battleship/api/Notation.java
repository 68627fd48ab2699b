package battleship.api;

import battleship.formats.RulesFile;
import battleship.formats.fleets.FleetFile;
import battleship.formats.input.BadInput;
import battleship.formats.input.TextFile;
import battleship.rules.Cell;
import battleship.rules.Fleet;
import battleship.rules.Reason;
import battleship.rules.RefusedException;
import battleship.rules.Rules;
import battleship.rules.Verdict;
import battleship.rules.notation.CellNotation;
import battleship.rules.placing.Dock;
import java.util.function.Supplier;

/** Reads and writes cells, rules files and fleet files. {@link battleship.rules.CellNames#name} writes a cell. */
public final class Notation {
    private Notation() {}

    /** A cell on the rule set's board, typed as {@code E5}, {@code e 5} or {@code 5e}. */
    public static Verdict<Cell> cell(Rules rules, String typed) {
        return rules.checked().then(playable -> CellNotation.of(playable).cell(typed));
    }

    /** From the text of a rules file. A refusal names the line. */
    public static Verdict<Rules> rules(String file) {
        return reading(() -> RulesFile.parse(TextFile.tidied(file)));
    }

    /** From the text of a fleet file: a list of ships, a picture of the board, or JSON. */
    public static Verdict<Fleet> fleet(Rules rules, String file) {
        return rules.checked()
                .then(playable -> reading(() -> FleetFile.parse(TextFile.tidied(file), Dock.empty(playable))));
    }

    /** A rules file, which {@link #rules} and {@code --rules} read. */
    public static String text(Rules rules) {
        return RulesFile.print(rules);
    }

    /** A fleet file in the rule set's labels, which {@link #fleet} and {@code --fleet} read. */
    public static String text(Rules rules, Fleet fleet) {
        return String.join("\n", FleetFile.print(fleet, rules.cellNames())) + "\n";
    }

    static <T> Verdict<T> reading(Supplier<T> reader) {
        try {
            return Verdict.accept(reader.get());
        } catch (BadInput fault) {
            return Verdict.refuse(Reason.UNREADABLE.because(fault.sentence()));
        } catch (RefusedException refused) {
            return Verdict.refuse(refused.refusal());
        }
    }
}

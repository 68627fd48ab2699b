package battleship.rules;

import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A ship that a fleet must have. Twins share a name and are interchangeable.
 *
 * @param name what players call it
 * @param shape its outline
 */
public record ShipType(String name, Shape shape) {
    /** These separate ships, cells and comments in fleet files and the bot protocol. */
    private static final Pattern SEPARATOR = Pattern.compile("[;,:#\"]");

    /**
     * The earlier name of {@link #placements}.
     *
     * @deprecated Use that.
     */
    @Deprecated
    @SuppressWarnings("InlineMeSuggester") // Its annotation would be a dependency.
    public List<Ship> berths(Cells waters) {
        return placements(waters);
    }

    /** Every way that the ship can lie within the waters. */
    public List<Ship> placements(Cells waters) {
        return shape.rotations().stream()
                .flatMap(rotation -> waters.stream()
                        .map(first -> rotation.stream()
                                .map(first.minus(rotation.get(0))::plus)
                                .toList()))
                .filter(cells -> cells.stream().allMatch(waters::contains))
                .map(cells -> new Ship(name, cells))
                .toList();
    }

    /** This ship, or what is wrong with its name. */
    public Verdict<ShipType> checked() {
        return Verdict.accept(name)
                .check(Limit::faultsInName)
                .check(text -> SEPARATOR
                        .matcher(Text.key(text))
                        .results()
                        .map(mark -> Reason.UNREADABLE.because(
                                Message.of("rules.mark-in-ship-name").with("mark", Text.shortened(mark.group())))))
                .map(text -> this);
    }
}

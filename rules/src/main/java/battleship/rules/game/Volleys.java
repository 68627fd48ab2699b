package battleship.rules.game;

import battleship.rules.Cell;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The volleys at one fleet that were answered by their totals, as a paper grid keeps them. */
public final class Volleys {

    /**
     * What a cell carries.
     *
     * @param number which volley it was in, from 1
     * @param hits how many of that volley's shots hit
     */
    public record Label(int number, int hits) {}

    private final List<Call> calls;
    private final Map<Cell, Label> labels = new HashMap<>();

    public Volleys(List<Call> calls) {
        this.calls = calls;
        for (Call call : calls) {
            Label label = new Label(calls.indexOf(call) + 1, call.hits().size());
            call.cells().forEach(cell -> labels.put(cell, label));
        }
    }

    /** In the order fired. */
    public List<Call> calls() {
        return calls;
    }

    public Optional<Label> at(Cell cell) {
        return Optional.ofNullable(labels.get(cell));
    }
}

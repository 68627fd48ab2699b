package battleship.coach.proof;

import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Fleet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Tries every shot at every turn, with the rules' own answers, and no bound or shortcut. */
public final class Exhaustive {
    private final Map<List<Object>, Integer> known = new HashMap<>();

    /** The shots to finish after firing here first, summed over the layouts. */
    public int shots(List<Fleet> layouts, Cells tried, Cell first) {
        return layouts.size()
                + layouts.stream()
                        .collect(
                                Collectors.groupingBy(fleet -> fleet.answer(first, tried, Position.RULES.disclosure())))
                        .values()
                        .stream()
                        .mapToInt(alike -> fewest(alike, tried.with(first)))
                        .sum();
    }

    private int fewest(List<Fleet> layouts, Cells tried) {
        Cells open = layouts.stream()
                .map(Fleet::cells)
                .reduce(Cells.NONE, Cells::union)
                .without(tried);
        List<Object> state = List.of(layouts, open);
        Integer fewest = known.get(state);
        if (fewest == null) {
            fewest = open.stream()
                    .mapToInt(cell -> shots(layouts, tried, cell))
                    .min()
                    .orElse(0);
            known.put(state, fewest);
        }
        return fewest;
    }
}

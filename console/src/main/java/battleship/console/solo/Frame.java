package battleship.console.solo;

import static java.util.stream.Collectors.joining;

import battleship.console.draw.Layout;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiFunction;

/** A table with a border and a heading row. A column is as wide as its widest cell. */
final class Frame {
    private final List<List<String>> rows;
    private final List<Integer> widths;

    Frame(List<List<String>> rows) {
        this.rows = rows;
        this.widths = rows.stream()
                .map(row -> row.stream().map(Layout::width).toList())
                .reduce((some, others) -> paired(some, others, Math::max))
                .orElseThrow();
    }

    List<String> lines() {
        List<String> lines = new ArrayList<>(List.of(rule("┌", "┬", "┐"), line(rows.get(0)), rule("├", "┼", "┤")));
        rows.stream().skip(1).map(this::line).forEach(lines::add);
        lines.add(rule("└", "┴", "┘"));
        return List.copyOf(lines);
    }

    private String line(List<String> row) {
        return paired(row, widths, Layout::padRight).stream().collect(joining(" │ ", "│ ", " │"));
    }

    private String rule(String left, String joint, String right) {
        return widths.stream().map(width -> "─".repeat(width + 2)).collect(joining(joint, left, right));
    }

    private static <A, B, C> List<C> paired(List<A> firsts, List<B> seconds, BiFunction<A, B, C> join) {
        Iterator<B> second = seconds.iterator();
        return firsts.stream().map(first -> join.apply(first, second.next())).toList();
    }
}

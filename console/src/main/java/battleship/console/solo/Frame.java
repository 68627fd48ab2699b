package battleship.console.solo;

import static battleship.console.draw.Layout.paired;
import static java.util.stream.Collectors.joining;

import battleship.console.draw.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A table with a border and a heading row. A column is as wide as its widest cell. */
final class Frame {
    private final List<String> head;
    private final List<List<String>> body;
    private final List<Integer> widths;

    Frame(List<String> head, List<List<String>> body) {
        this.head = head;
        this.body = body;
        this.widths = Stream.concat(Stream.of(head), body.stream())
                .map(row -> row.stream().map(Layout::width).toList())
                .reduce((some, others) -> paired(some, others, Math::max))
                .orElseThrow();
    }

    List<String> lines() {
        List<String> lines = new ArrayList<>(List.of(rule("┌", "┬", "┐"), line(head), rule("├", "┼", "┤")));
        body.stream().map(this::line).forEach(lines::add);
        lines.add(rule("└", "┴", "┘"));
        return List.copyOf(lines);
    }

    private String line(List<String> row) {
        return paired(row, widths, Layout::padRight).stream().collect(joining(" │ ", "│ ", " │"));
    }

    private String rule(String left, String joint, String right) {
        return widths.stream().map(width -> "─".repeat(width + 2)).collect(joining(joint, left, right));
    }
}

package battleship.dojo.steps;

import battleship.rules.text.Text;
import java.util.ArrayList;
import java.util.List;

/** Where a program first went wrong in a step. */
public final class Failure {
    private final List<Exchange> before;
    private final Exchange failed;
    private final String got;
    private final List<String> errors;

    /**
     * A game that was right until its last line.
     *
     * @param got the answer to that line, or why there was none
     * @param errors the end of the program's standard error
     */
    Failure(List<Exchange> game, String got, List<String> errors) {
        before = game.subList(0, game.size() - 1);
        failed = game.get(game.size() - 1);
        this.got = got;
        this.errors = errors;
    }

    /** Lines that are safe to show. */
    public List<String> report() {
        List<String> lines = new ArrayList<>();
        if (!before.isEmpty()) {
            lines.add("The game so far:");
            before.forEach(each -> lines.add(String.format("  %-36s%s", each.sent(), each.expected())));
            lines.add("");
        }
        if (!errors.isEmpty()) {
            lines.add("The end of its standard error:");
            errors.forEach(line -> lines.add("  " + Text.cut(line.replace("\t", "    "), 200)));
            lines.add("");
        }
        lines.addAll(failed.why().board());
        lines.add("Sent:     " + failed.sent());
        lines.add("Expected: " + failed.expected());
        lines.add("Got:      " + got);
        lines.add("Why:      " + String.join(" ", failed.why().sentences()));
        return lines.stream().map(Text::visible).toList();
    }
}

package battleship.dojo.steps;

import battleship.rules.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * Where a program first went wrong in a step.
 *
 * @param before the game so far, all of it answered rightly
 * @param failed the line that was not
 * @param got its answer, or why there was none
 * @param errors the end of its standard error
 */
public record Failure(List<Exchange> before, Exchange failed, String got, List<String> errors) {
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
        lines.add("Sent:     " + failed.sent());
        lines.add("Expected: " + failed.expected());
        lines.add("Got:      " + got);
        return lines.stream().map(Text::visible).toList();
    }
}

package battleship.arena.report;

import battleship.console.draw.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A table with a row for each of some bots.
 *
 * @param caption what it shows
 * @param bots whose each row is
 * @param columns of which one has the names
 */
public record Figures(String caption, List<Integer> bots, List<Column> columns) {
    private static final int GAP = 2;
    /** Names get at least this much room before a spare column gets any. */
    private static final int ROOM_FOR_NAMES = 20;

    /** What a column is for. */
    enum Role {
        NAME,
        FIGURE,
        /** It is left out where the page is narrow. */
        SPARE
    }

    record Column(String heading, Role role, IntFunction<String> cell) {}

    /** Within 80 columns. Spare columns go from the right, and then names lose their middles. */
    public List<String> lines() {
        List<List<String>> shown =
                new ArrayList<>(columns.stream().map(this::cells).toList());
        int names = columns.stream().map(Column::role).toList().indexOf(Role.NAME);
        int wanted = Layout.width(shown.get(names));
        int needed = roomToTellApart(shown.get(names));
        for (int at = columns.size() - 1; at > names; at--) {
            if (columns.get(at).role() == Role.SPARE && room(shown, wanted) < needed) {
                shown.remove(at);
            }
        }
        int room = Math.max(ROOM_FOR_NAMES / 2, Math.min(wanted, room(shown, wanted)));
        shown.set(
                names,
                shown.get(names).stream().map(name -> squeezed(name, room)).toList());
        List<Integer> widths = shown.stream().map(Layout::width).toList();
        List<String> lines = new ArrayList<>(Layout.wrap(caption));
        for (int row = 0; row <= bots.size(); row++) {
            StringJoiner line = new StringJoiner(" ".repeat(GAP));
            for (int at = 0; at < shown.size(); at++) {
                String cell = shown.get(at).get(row);
                line.add(at == names ? Layout.padRight(cell, widths.get(at)) : Layout.padLeft(cell, widths.get(at)));
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }

    private List<String> cells(Column column) {
        return Stream.concat(Stream.of(column.heading()), bots.stream().map(column.cell()::apply))
                .toList();
    }

    /** What the other columns leave for the names. */
    private static int room(List<List<String>> shown, int widthOfNames) {
        return Layout.PAGE
                + GAP
                + widthOfNames
                - shown.stream().mapToInt(cells -> Layout.width(cells) + GAP).sum();
    }

    private static int roomToTellApart(List<String> names) {
        int whole = Layout.width(names);
        return IntStream.range(ROOM_FOR_NAMES, whole)
                .filter(room -> names.stream()
                                .map(name -> squeezed(name, room))
                                .distinct()
                                .count()
                        == names.size())
                .findFirst()
                .orElse(whole);
    }

    /** Names that were made by a program often differ only at their ends. */
    private static String squeezed(String name, int columns) {
        if (Layout.width(name) <= columns) {
            return name;
        }
        String end = StringUtils.reverse(Layout.cut(StringUtils.reverse(name), (columns - 1) / 2));
        return Layout.cut(name, columns / 2) + "…" + end;
    }
}

package battleship.rules;

import java.util.Arrays;
import java.util.List;

/** Builds cells, ships and fleets from what a player would write or draw. */
public final class Pictures {
    private Pictures() {}

    public static Cell cell(String label) {
        return Labels.COLUMN_LETTERS.cell(label).orElseThrow();
    }

    public static List<Cell> cells(String labels) {
        return Arrays.stream(labels.split(" ")).map(Pictures::cell).toList();
    }

    public static Ship ship(String name, String labels) {
        return new Ship(name, cells(labels));
    }

    /** Each letter of the picture is a ship, named by the name that starts with it. */
    public static Fleet fleet(String picture, String... names) {
        return new Fleet(Arrays.stream(names)
                .map(name -> new Ship(name, marked(picture, name.charAt(0))))
                .toList());
    }

    public static List<Cell> marked(String picture, char mark) {
        List<String> rows = picture.replace(" ", "").lines().toList();
        return new Board(rows.get(0).length(), rows.size())
                .cells().stream()
                        .filter(cell -> rows.get(cell.row()).charAt(cell.column()) == mark)
                        .toList();
    }

    public static String why(Verdict<?> verdict) {
        return verdict.refusal().map(Refusal::message).orElse("accepted");
    }
}

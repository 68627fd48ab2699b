package battleship.console.draw;

import battleship.rules.Cell;
import battleship.rules.game.Mark;
import battleship.rules.placing.Dock;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** The text in each cell of a board, and in the gaps between them. The line game and the full screen space it out. */
public final class Faces {

    private final Function<Cell, Mark> marks;
    private final Hulls hulls;
    private final Palette palette;

    Faces(Function<Cell, Mark> marks, Hulls hulls, Palette palette) {
        this.marks = marks;
        this.hulls = hulls;
        this.palette = palette;
    }

    /** A fleet on its own. */
    public static Faces of(Dock dock, Style style, Palette palette) {
        Map<Cell, Mark> marks = new HashMap<>();
        dock.placed().cells().stream().forEach(cell -> marks.put(cell, Mark.SHIP));
        return new Faces(
                cell -> marks.getOrDefault(cell, Mark.UNTRIED),
                style.hulls(dock.placed().ships()),
                palette);
    }

    /** One column wide. */
    public String at(Cell cell) {
        return Symbol.of(marks.apply(cell)).painted(palette, hulls.piece(cell));
    }

    public String before(Cell cell) {
        return painted(hulls.before(cell), cell);
    }

    public String after(Cell cell) {
        return painted(hulls.after(cell), cell);
    }

    private String painted(String gap, Cell cell) {
        return gap.replace("═", palette.paint(Symbol.of(marks.apply(cell)).ink(), "═"));
    }
}

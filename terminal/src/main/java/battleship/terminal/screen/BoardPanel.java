package battleship.terminal.screen;

import battleship.console.draw.Boards;
import battleship.console.draw.CellSymbols;
import battleship.console.draw.Ink;
import battleship.console.draw.Layout;
import battleship.console.draw.Palette;
import battleship.console.draw.Scene;
import battleship.rules.Cell;
import battleship.rules.Seat;
import battleship.rules.Weapon;
import battleship.rules.game.Use;
import battleship.rules.game.View;
import battleship.rules.placing.Waters;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** One fleet's waters, with their title above and what is afloat below. */
final class BoardPanel {

    /** What is drawn over the marks: each cell's chance, the cells to be fired on with their sign, and those pointed at. */
    record Overlay(Map<Cell, String> heat, List<Cell> picked, String sign, List<Cell> pointed) {
        static final Overlay NONE = new Overlay(Map.of(), List.of(), "", List.of());
    }

    final Viewport viewport = new Viewport();

    /** Without a cell to keep in sight, it follows the latest shot. */
    List<String> draw(
            Scene scene, Seat owner, Overlay overlay, Optional<Cell> inSight, ScreenSize room, int captionRows) {
        View view = scene.view();
        Palette palette = scene.palette();
        Boards boards = new Boards(scene);
        CellSymbols symbols = new CellSymbols(scene, owner);
        Waters waters = view.setup().waters(owner);
        List<Cell> latest = scene.shown().marks(owner).latest();
        Optional<String> wake = scene.shown().marks(owner).latestUse().flatMap(BoardPanel::arrow);
        Function<Cell, String> face = cell -> {
            boolean isPicked = overlay.picked().contains(cell);
            boolean isPointed = overlay.pointed().contains(cell);
            String mark = isPicked ? palette.paint(Ink.DOUBT, overlay.sign()) : symbols.sign(cell);
            if (overlay.heat().containsKey(cell) && !isPicked) {
                return overlay.heat().get(cell) + (isPointed ? "]" : " ");
            }
            if (isPointed) {
                return palette.paint(Ink.HEADING, "[") + mark + palette.paint(Ink.HEADING, "]");
            }
            // Beside the chances, a volley's number would be read as one of them.
            if (overlay.heat().isEmpty() && Layout.width(symbols.at(cell)) > 1) {
                return Layout.padLeft(symbols.at(cell), Viewport.CELL_WIDTH);
            }
            return latest.contains(cell) && !isPicked
                    ? wake.map(arrow -> arrow + mark + " ").orElse("(" + mark + ")")
                    : symbols.faces().before(cell) + mark + symbols.faces().after(cell);
        };
        List<String> rows = new ArrayList<>(viewport.draw(
                boards.title(owner).text(),
                waters,
                view.rules().cellNames(),
                room,
                inSight.or(() -> latest.stream().findFirst()).orElse(waters.corner()),
                face,
                palette));
        List<String> captions = Stream.of(boards.captions(owner), boards.briefCaptions(owner))
                // The lines of weapons name the ships.
                .skip(scene.shown().weapons(owner, scene.names()).isEmpty() ? 0 : 1)
                .map(lines -> wrapped(lines, room.columns()))
                .filter(lines -> lines.size() <= captionRows)
                .findFirst()
                .orElseGet(() -> wrapped(boards.briefestCaptions(owner), room.columns()));
        Stream.concat(captions.stream(), Stream.generate(() -> ""))
                .limit(captionRows)
                .forEach(rows::add);
        return rows;
    }

    /** The way that a torpedo runs. */
    static Optional<String> arrow(Use use) {
        return Optional.of(
                        switch (use.heading()) {
                            case DOWN -> "↓";
                            case RIGHT -> "→";
                            case UP -> "↑";
                            case LEFT -> "←";
                        })
                .filter(arrow -> use.weapon().kind() == Weapon.Kind.TORPEDO);
    }

    static List<String> wrapped(Stream<Message> captions, int columns) {
        return captions.flatMap(caption -> Layout.wrap(caption, columns).stream())
                .toList();
    }
}

package battleship.terminal.screen;

import battleship.console.draw.Layout;
import battleship.console.draw.Scene;
import battleship.rules.Cell;
import battleship.rules.Seat;
import battleship.rules.game.View;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Lays out two boards: the one in focus, and another. The viewer's own is on the left, as it is line by line. */
final class BoardPair {
    private static final int GAP = 3;

    /** A board's title and its labels. */
    private static final int HEAD_ROWS = 2;

    private static final int LEAST_CAPTION_ROWS = 2;

    private final BoardPanel focused = new BoardPanel();
    private final BoardPanel other = new BoardPanel();

    /** The cell of the board in focus that is under the mouse. */
    Optional<Cell> under(Key key) {
        return focused.viewport.under(key);
    }

    List<String> draw(Scene scene, Seat focus, BoardPanel.Overlay overlay, Cell cursor, ScreenSize size) {
        View view = scene.view();
        List<Seat> owners = view.setup().owners();
        Optional<Seat> own = view.you().or(scene.names()::reader);
        Optional<Seat> second = own.filter(owners::contains)
                .filter(seat -> seat != focus)
                .or(() -> owners.stream().filter(owner -> owner != focus).findFirst());
        int whole = Viewport.MARGIN + Viewport.CELL_WIDTH * view.rules().board().columns();
        int half = (size.columns() - GAP) / 2;
        int width = second.isEmpty() ? size.columns() : Math.max(half, Math.min(whole, size.columns() * 3 / 5));
        int otherWidth = size.columns() - width - GAP;
        List<String> shipsLeft =
                owners.size() > 2 ? Layout.wrap(ShipsLeft.in(scene.shown()), size.columns()) : List.of();
        int captionRows = captionRows(scene, width, size.rows() - shipsLeft.size());
        int rows = size.rows() - captionRows - shipsLeft.size();
        boolean isOtherFirst = second.filter(owner -> own.equals(Optional.of(owner))
                        || (view.you().isEmpty() && !own.equals(Optional.of(focus)) && owner.compareTo(focus) < 0))
                .isPresent();
        focused.viewport.moveTo(isOtherFirst ? otherWidth + GAP : 0);
        List<String> main =
                focused.draw(scene, focus, overlay, Optional.of(cursor), new ScreenSize(width, rows), captionRows);
        List<String> beside = second.map(owner -> other.draw(
                        scene,
                        owner,
                        BoardPanel.Overlay.NONE,
                        Optional.empty(),
                        new ScreenSize(otherWidth, rows),
                        captionRows))
                .orElse(List.of());
        List<String> boards = isOtherFirst
                ? Viewport.beside(beside, otherWidth + GAP, main)
                : Viewport.beside(main, width + GAP, beside);
        return Stream.concat(boards.stream(), shipsLeft.stream()).toList();
    }

    /** A row for the ships, and as many for the weapons as the board leaves. They have two even if it must scroll. */
    private static int captionRows(Scene scene, int width, int rows) {
        int forWeapons = scene.view().setup().owners().stream()
                .mapToInt(owner -> BoardPanel.wrapped(scene.shown().weapons(owner, scene.names()).stream(), width)
                        .size())
                .max()
                .orElse(0);
        int spare = rows - HEAD_ROWS - scene.view().rules().board().rows();
        return Math.max(LEAST_CAPTION_ROWS, 1 + Math.min(forWeapons, Math.max(2, spare - 1)));
    }
}

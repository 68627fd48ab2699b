package battleship.terminal.screen;

import battleship.coach.proof.Position;
import battleship.coach.sheets.Sheet;
import battleship.console.draw.Display;
import battleship.console.draw.Ink;
import battleship.console.draw.Layout;
import battleship.console.draw.Palette;
import battleship.console.screen.Command;
import battleship.console.screen.Input;
import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Fleet;
import battleship.rules.Verdict;
import battleship.rules.notation.CellNotation;
import battleship.rules.placing.Dock;
import battleship.rules.placing.Waters;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** One of the coach's sheets, over its row of choices. The arrows aim where there is a cell to pick, and otherwise scroll. */
public final class SheetWidget implements Widget {
    private static final int GAP = 2;
    private static final int SCROLL = 6;

    private final Palette palette;
    private Sheet sheet = new Sheet("", Message.verbatim(""));
    private Cell cursor = Cell.TOP_LEFT;
    private int marked;
    private int first;
    private int choicesRow;

    SheetWidget(Palette palette) {
        this.palette = palette;
    }

    /** Says whether the display is a full screen, which can show it. */
    public static boolean show(Sheet sheet, Display display) {
        if (display instanceof PageDisplay full && !full.isLineByLine()) {
            full.sheet(sheet);
            return true;
        }
        return false;
    }

    /** The cell of the sheet's board that a line names. */
    public static Verdict<Cell> cell(String line, Sheet sheet) {
        return CellNotation.of(new Dock(Position.RULES, waters(sheet), Fleet.NONE))
                .cell(line);
    }

    /** While work goes on, the sheet is the same one to the player. */
    SheetWidget showing(Sheet next) {
        if (sheet.work.isEmpty() || next.actions.size() != sheet.actions.size()) {
            marked = 0;
            first = 0;
        }
        if (!isAiming()) {
            Cell far = waters(next).farCorner();
            cursor = new Cell(far.column() / 2, far.row() / 2);
        }
        sheet = next;
        cursor = Viewport.within(waters(sheet), cursor);
        return this;
    }

    @Override
    public List<String> draw(ScreenSize size) {
        SheetLines drawing = new SheetLines(palette, size.columns());
        List<String> all =
                new ArrayList<>(drawing.wide(sheet, Optional.of(cursor).filter(any -> isAiming())));
        all.addAll(drawing.layouts(sheet));
        int rows = size.rows() - 1;
        first = Math.max(0, Math.min(all.size() - rows, isAiming() ? cursor.row() + 2 - rows : first));
        List<String> lines = new ArrayList<>(all.subList(first, Math.min(all.size(), first + rows)));
        lines.addAll(Collections.nCopies(rows - lines.size(), ""));
        choicesRow = rows + 1;
        StringBuilder foot = new StringBuilder();
        List<String> choices = SheetLines.choices(sheet);
        for (int at = 0; at < choices.size(); at++) {
            boolean isMarked = at == marked && !isAiming();
            foot.append(
                    isMarked ? palette.paint(Ink.LATEST, ">" + choices.get(at) + " ") : " " + choices.get(at) + " ");
        }
        String more = (first > 0 ? "↑" : "") + (first + rows < all.size() ? "↓" : "");
        if (!more.isEmpty()) {
            foot.append("  ")
                    .append(Message.of("board.more").with("arrows", more).text());
        }
        lines.add(foot.toString());
        return lines;
    }

    @Override
    public Optional<Input> press(Key key) {
        boolean confirms = key.kind() == Key.Kind.ENTER || key.is(" ");
        if (key.isMouse() && key.row() == choicesRow) {
            return pointAtChoice(key);
        }
        if (isAiming()) {
            Cell under = new Cell(
                    Math.floorDiv(key.column() - Viewport.MARGIN, SheetLines.cellWidth(sheet.sea.orElseThrow())),
                    key.row() - 2 + first);
            boolean isOver =
                    key.isMouse() && Viewport.within(waters(sheet), under).equals(under);
            cursor = isOver ? under : Viewport.within(waters(sheet), cursor.plus(key.step()));
            return confirms || (isOver && key.kind() == Key.Kind.CLICK)
                    ? Optional.of(Input.typed(Position.name(cursor)))
                    : Optional.empty();
        }
        first += SCROLL * key.step().row();
        int step = key.kind() == Key.Kind.TAB ? 1 : key.step().column();
        marked = Math.floorMod(marked + step, Math.max(1, sheet.actions.size()));
        if (!confirms) {
            return Optional.empty();
        }
        return Optional.of(sheet.actions.isEmpty() ? Input.command(Command.BACK) : Input.choose(marked));
    }

    private Optional<Input> pointAtChoice(Key key) {
        int end = 0;
        List<String> choices = SheetLines.choices(sheet);
        for (int at = 0; at < choices.size(); at++) {
            end += Layout.width(choices.get(at)) + GAP;
            if (key.column() < end) {
                marked = at;
                return key.kind() == Key.Kind.CLICK ? Optional.of(Input.choose(at)) : Optional.empty();
            }
        }
        return Optional.empty();
    }

    @Override
    public boolean takes(Key key) {
        return key.is(" ");
    }

    @Override
    public boolean follows(String typed) {
        Optional<Cell> named = cell(typed, sheet).value().filter(any -> isAiming());
        cursor = named.orElse(cursor);
        return named.isPresent();
    }

    @Override
    public boolean isCellLetter(String letter) {
        return isAiming() && Viewport.hasLetter(waters(sheet), Position.RULES.cellNames(), letter);
    }

    @Override
    public boolean isBusy() {
        return sheet.work.isPresent();
    }

    @Override
    public int leastTextRows() {
        return 0;
    }

    @Override
    public List<Message> keys() {
        return isAiming()
                ? List.of(Message.of("keys.aim"), Message.of("keys.choose"))
                : List.of(Message.of("keys.move"), Message.of("keys.choose"));
    }

    @Override
    public List<Message> keyHelp() {
        return List.of(Message.of("key.aim"), Message.of("coach.keys"));
    }

    private boolean isAiming() {
        return sheet.onCell.isPresent();
    }

    private static Waters waters(Sheet sheet) {
        int size = sheet.sea.map(sea -> sea.size).orElse(Position.SIZE);
        return Waters.at(Cell.TOP_LEFT, new Board(size, size));
    }
}

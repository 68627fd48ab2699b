package battleship.terminal.screen;

import battleship.console.draw.Ink;
import battleship.console.draw.Palette;
import battleship.console.draw.Symbol;
import battleship.console.screen.Command;
import battleship.console.screen.Event;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Preset;
import battleship.rules.Refusal;
import battleship.rules.Ship;
import battleship.rules.game.Mark;
import battleship.rules.placing.Dock;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The next ship, moved and turned over the board. The rules say whether it could lie there. */
final class PlacingWidget implements Widget {
    private final Palette palette;
    private final Viewport viewport = new Viewport();
    private Dock dock = Dock.empty(Preset.CLASSIC.rules());
    private Cell corner = Cell.TOP_LEFT;
    private int turns = 1;

    PlacingWidget(Palette palette) {
        this.palette = palette;
    }

    /** A new fleet starts from the corner, so that the cursor tells the next player nothing. */
    PlacingWidget showing(Dock next) {
        if (next.placed().ships().isEmpty()) {
            corner = Cell.TOP_LEFT;
            turns = 1;
        }
        dock = next;
        return this;
    }

    @Override
    public List<String> draw(ScreenSize size) {
        List<Cell> ghost = ghost().cells();
        String preview = fault().isPresent() ? palette.paint(Ink.HIT, "[!]") : palette.paint(Ink.DOUBT, "[■]");
        Cells free = dock.freeCells();
        Function<Cell, String> face = cell -> ghost.contains(cell)
                ? preview
                : " "
                        + Symbol.of(
                                        dock.placed().shipAt(cell).isPresent()
                                                ? Mark.SHIP
                                                : free.contains(cell) ? Mark.UNTRIED : Mark.WATER)
                                .painted(palette)
                        + " ";
        viewport.draw("", dock.waters(), dock.rules().cellNames(), size, ghost.get(ghost.size() - 1), face, palette);
        return viewport.draw(
                Message.of("board.your-fleet").text(),
                dock.waters(),
                dock.rules().cellNames(),
                size,
                ghost.get(0),
                face,
                palette);
    }

    @Override
    public Optional<Event> press(Key key) {
        Optional<Cell> pointed = viewport.under(key);
        corner = pointed.orElse(pushedInside()).plus(key.step());
        if (key.is("r") || key.kind() == Key.Kind.TAB || key.kind() == Key.Kind.RIGHT_CLICK) {
            turns++;
        }
        if (key.kind() == Key.Kind.ENTER || key.is(" ") || (key.kind() == Key.Kind.CLICK && pointed.isPresent())) {
            return fault().isPresent() ? Optional.empty() : Optional.of(Event.place(ghost()));
        }
        return key.kind() == Key.Kind.BACKSPACE
                ? Optional.of(Event.command(Command.UNDO))
                : key.is("*") ? Optional.of(Event.command(Command.RANDOM)) : Optional.empty();
    }

    @Override
    public boolean takes(Key key) {
        return key.is(" ") || key.is("r") || key.is("*");
    }

    @Override
    public List<Message> remarks() {
        return List.of(fault().map(Refusal::sentence).orElse(Message.verbatim("")));
    }

    @Override
    public Message keys() {
        return Message.of("keys.placing");
    }

    private Optional<Refusal> fault() {
        return dock.place(ghost()).refusal();
    }

    private List<Cell> outline() {
        List<List<Cell>> rotations = dock.waiting().get(0).shape().rotations();
        return rotations.get(turns % rotations.size());
    }

    private Cell pushedInside() {
        Cell extent = new Cell(
                outline().stream().mapToInt(Cell::column).max().orElseThrow(),
                outline().stream().mapToInt(Cell::row).max().orElseThrow());
        return Viewport.within(
                dock.waters(),
                Viewport.within(dock.waters(), corner.plus(extent)).minus(extent));
    }

    private Ship ghost() {
        return new Ship(
                dock.waiting().get(0).name(),
                outline().stream().map(pushedInside()::plus).toList());
    }
}

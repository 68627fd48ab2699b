package battleship.terminal.screen;

import battleship.console.draw.Faces;
import battleship.console.draw.Ink;
import battleship.console.draw.Palette;
import battleship.console.draw.Style;
import battleship.console.draw.Symbol;
import battleship.console.screen.Command;
import battleship.console.screen.Input;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Preset;
import battleship.rules.Refusal;
import battleship.rules.Shape;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import battleship.rules.placing.Dock;
import battleship.rules.words.Language;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The next ship, moved, turned and perhaps bent over the board. The rules say whether it could lie there. */
final class PlacingWidget implements Widget {

    private static final String BEND = "+";

    private final Palette palette;
    private final Viewport viewport = new Viewport();
    private Dock dock = Dock.empty(Preset.CLASSIC.rules());
    private Shape shape = dock.waiting().get(0).shape();
    private Cell corner = Cell.TOP_LEFT;
    private int turns = 1;
    private @Nullable Sketch sketch;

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
        shape = ship().shape();
        sketch = null;
        moveToFreeSpot();
        return this;
    }

    @Override
    public List<String> draw(ScreenSize size) {
        List<Cell> ghost = sketch == null ? ghost().cells() : sketch.cells();
        Cell focus = sketch == null ? ghost.get(0) : sketch.pen();
        viewport.draw(
                "", dock.waters(), dock.rules().cellNames(), size, ghost.get(ghost.size() - 1), cell -> "", palette);
        String preview =
                sketch == null && fault().isPresent() ? palette.paint(Ink.HIT, "[!]") : palette.paint(Ink.DOUBT, "[■]");
        Cells free = dock.freeCells();
        Faces faces = Faces.of(dock, Style.SCREEN, palette);
        Function<Cell, String> face = cell -> {
            if (ghost.contains(cell)) {
                return sketch != null && cell.equals(focus) ? palette.paint(Ink.HEADING, "[@]") : preview;
            }
            boolean isBarred =
                    !free.contains(cell) && dock.placed().shipAt(cell).isEmpty();
            return isBarred
                    ? " " + Symbol.WATER.painted(palette) + " "
                    : faces.before(cell) + faces.at(cell) + faces.after(cell);
        };
        return viewport.draw(
                Message.of("board.your-fleet").text(),
                dock.waters(),
                dock.rules().cellNames(),
                size,
                focus,
                face,
                palette);
    }

    @Override
    public Optional<Input> press(Key key) {
        if (key.is(BEND) && bends()) {
            sketch = sketch == null ? new Sketch(ghost().cells().get(0)) : null;
            shape = ship().shape();
            return Optional.empty();
        }
        if (sketch != null && !key.is("*")) {
            drawOn(sketch, key);
            return Optional.empty();
        }
        Optional<Cell> pointed = viewport.under(key);
        corner = pointed.orElse(pushedInside()).plus(key.step());
        if (key.is("r") || key.kind() == Key.Kind.TAB || key.kind() == Key.Kind.RIGHT_CLICK) {
            turns++;
        }
        if (key.kind() == Key.Kind.ENTER || key.is(" ") || (key.kind() == Key.Kind.CLICK && pointed.isPresent())) {
            return fault().isPresent() ? Optional.empty() : Optional.of(Input.place(ghost()));
        }
        return key.kind() == Key.Kind.BACKSPACE
                ? Optional.of(Input.command(Command.UNDO))
                : key.is("*") ? Optional.of(Input.command(Command.RANDOM)) : Optional.empty();
    }

    @Override
    public boolean takes(Key key) {
        return key.is(" ") || key.is("r") || key.is("*") || (key.is(BEND) && bends());
    }

    @Override
    public List<Message> remarks() {
        return List.of(
                sketch == null
                        ? fault().map(Refusal::sentence).orElse(Message.verbatim(""))
                        : Message.of("placing.draw")
                                .with("count", shape.size() - sketch.cells().size()));
    }

    @Override
    public boolean isCellLetter(String letter) {
        return Viewport.hasLetter(dock.waters(), dock.rules().cellNames(), letter);
    }

    @Override
    public List<String> words() {
        return dock.waiting().stream()
                .flatMap(ship -> Language.spellings(Message.of("name.ship").with("ship", ship.name())).stream())
                .toList();
    }

    @Override
    public List<Message> keys() {
        if (sketch != null) {
            return List.of(Message.of("keys.draw"), Message.of("keys.undo"), Message.of("keys.straighten"));
        }
        List<Message> keys = new ArrayList<>(List.of(
                Message.of("keys.move"),
                Message.of("keys.turn"),
                Message.of("keys.place"),
                Message.of("keys.random"),
                Message.of("keys.undo")));
        if (bends()) {
            keys.add(2, Message.of("keys.bend"));
        }
        return keys;
    }

    @Override
    public List<Message> keyHelp() {
        List<Message> lines = new ArrayList<>(List.of(
                Message.of("key.move-ship"),
                Message.of("key.turn"),
                Message.of("key.place"),
                Message.of("key.undo"),
                Message.of("key.random")));
        if (bends()) {
            lines.add(2, Message.of("key.bend"));
        }
        return lines;
    }

    /** With its last cell, the drawing becomes the ship that is moved and turned. */
    private void drawOn(Sketch drawing, Key key) {
        if (key.kind() == Key.Kind.BACKSPACE) {
            drawing.takeBack();
        } else if (key.kind() != Key.Kind.HOVER) {
            drawing.moveTo(Viewport.within(
                    dock.waters(), viewport.under(key).orElse(drawing.pen().plus(key.step()))));
        }
        if (drawing.cells().size() == shape.size()) {
            shape = new Shape(drawing.cells());
            turns = 0;
            corner = Collections.min(drawing.cells()).minus(outline().get(0));
            sketch = null;
        }
    }

    /** The first place, from the last ship's on, where the ship can lie as it is turned or else the other way. */
    private void moveToFreeSpot() {
        Cell from = corner;
        Cells free = dock.freeCells();
        List<Cell> corners = dock.waters().cells().stream()
                .sorted(Comparator.comparing(cell -> cell.compareTo(from) < 0))
                .toList();
        for (int tried = 0; tried < 4; tried++, turns++) {
            List<Cell> outline = outline();
            Optional<Cell> spot = corners.stream()
                    .filter(cell -> outline.stream().map(cell::plus).allMatch(free::contains))
                    .findFirst();
            if (spot.isPresent()) {
                corner = spot.get();
                return;
            }
        }
    }

    private ShipType ship() {
        return dock.waiting().get(0);
    }

    private boolean bends() {
        return ship().outlines().size() > ship().shape().rotations().size();
    }

    private Optional<Refusal> fault() {
        return dock.place(ghost()).refusal();
    }

    private List<Cell> outline() {
        List<List<Cell>> rotations = shape.rotations();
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
                ship().name(), outline().stream().map(pushedInside()::plus).toList());
    }
}

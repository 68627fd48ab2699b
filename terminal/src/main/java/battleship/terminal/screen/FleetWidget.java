package battleship.terminal.screen;

import battleship.console.draw.Faces;
import battleship.console.draw.Palette;
import battleship.console.draw.Style;
import battleship.console.screen.Command;
import battleship.console.screen.Input;
import battleship.rules.Cell;
import battleship.rules.placing.Dock;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;

/** A fleet that was placed at random, to keep or to draw again. */
final class FleetWidget implements Widget {
    private final Dock dock;
    private final Palette palette;
    private final Viewport viewport = new Viewport();
    private Cell inSight;

    FleetWidget(Dock dock, Palette palette) {
        this.dock = dock;
        this.palette = palette;
        inSight = dock.waters().corner();
    }

    @Override
    public List<String> draw(ScreenSize size) {
        Faces faces = Faces.of(dock, Style.SCREEN, palette);
        return viewport.draw(
                Message.of("board.your-fleet").text(),
                dock.waters(),
                dock.rules().cellNames(),
                size,
                inSight,
                cell -> faces.before(cell) + faces.at(cell) + faces.after(cell),
                palette);
    }

    @Override
    public Optional<Input> press(Key key) {
        inSight = Viewport.within(dock.waters(), inSight.plus(key.step()));
        if (key.is("*")) {
            return Optional.of(Input.command(Command.RANDOM));
        }
        if (key.kind() == Key.Kind.BACKSPACE) {
            return Optional.of(Input.command(Command.UNDO));
        }
        boolean keeps = key.kind() == Key.Kind.ENTER || key.is(" ") || key.kind() == Key.Kind.CLICK;
        return keeps ? Optional.of(Input.command(Command.YES)) : Optional.empty();
    }

    @Override
    public boolean takes(Key key) {
        return key.is("*") || key.is(" ");
    }

    @Override
    public List<Message> keys() {
        return List.of(Message.of("keys.go-on"), Message.of("keys.random"), Message.of("keys.undo"));
    }

    @Override
    public List<Message> keyHelp() {
        return List.of(Message.of("placing.keep-help"), Message.of("key.scroll"));
    }
}

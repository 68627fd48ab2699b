package battleship.terminal.coach;

import battleship.coach.proof.Position;
import battleship.coach.sheets.Sheet;
import battleship.console.draw.Display;
import battleship.console.screen.Command;
import battleship.console.screen.Commands;
import battleship.console.screen.Question;
import battleship.console.screen.Screen;
import battleship.formats.fleets.FleetFile;
import battleship.rules.Cell;
import battleship.rules.Ship;
import battleship.rules.Verdict;
import battleship.rules.notation.RuleBook;
import battleship.rules.placing.Dock;
import battleship.rules.words.Message;
import java.util.List;

/** Places a fleet for the coach, as for a game. A whole one is shown before it is handed over. */
record FleetScreen(CoachScreens screens, Sheet sheet, Dock dock) implements Question {
    @Override
    public void draw(Display display) {
        display.clear();
        display.heading(sheet.title);
        if (isWhole()) {
            display.fleet(dock);
        } else {
            display.dock(dock);
        }
        help().forEach(display::tip);
        display.offerBack();
    }

    @Override
    public Message prompt() {
        return isWhole()
                ? Message.of("coach.prompt.test")
                : Message.of("coach.prompt.place")
                        .with("ship", dock.waiting().get(0).name())
                        .with("length", dock.waiting().get(0).shape().size());
    }

    @Override
    public Commands commands() {
        Dock start = isWhole() ? Dock.empty(dock.rules()) : dock;
        return Question.super
                .commands()
                .with(Command.BACK, screens.back(sheet).orElseThrow())
                .with(Command.YES, this::test)
                .with(Command.NEXT, this::test)
                .with(Command.UNDO, () -> at(dock.undo()))
                .with(
                        Command.RANDOM,
                        () -> at(screens.placer()
                                .complete(start)
                                .map(fleet -> new Dock(dock.rules(), dock.waters(), fleet))));
    }

    @Override
    public Screen place(Ship ship) {
        return at(dock.place(ship));
    }

    @Override
    public Screen answer(String line) {
        return isWhole() ? saying(help()) : at(FleetFile.place(line, dock));
    }

    @Override
    public List<Message> help() {
        return List.of(
                isWhole()
                        ? Message.of("placing.help-commands")
                        : Message.of("placing.tip").with("cell", Position.name(Cell.TOP_LEFT)));
    }

    @Override
    public List<Message> rules() {
        return RuleBook.sentences(Position.DUEL);
    }

    private boolean isWhole() {
        return dock.waiting().isEmpty();
    }

    private Screen test() {
        return orAgain(dock.launch().map(sheet.onFleet.orElseThrow()).map(screens::of));
    }

    private Screen at(Verdict<Dock> changed) {
        return orAgain(changed.map(next -> new FleetScreen(screens, sheet, next)));
    }
}

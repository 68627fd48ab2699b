package battleship.console.screen;

import battleship.console.draw.Boards;
import battleship.console.draw.Display;
import battleship.rules.Fleet;
import battleship.rules.Seat;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import battleship.rules.Verdict;
import battleship.rules.game.Move;
import battleship.rules.game.View;
import battleship.rules.notation.PlacementNotation;
import battleship.rules.placing.Dock;
import battleship.rules.text.Text;
import java.util.List;

/** A player places their ships, one at a time. */
record Placing(Match match, Seat seat, View view, Dock dock) implements SeatQuestion {
    @Override
    public void draw(Display display) {
        display.clear();
        Pages.heading(view, display);
        display.dock(dock);
        Pages.notices(match.port(), display);
        display.say("To place: "
                + Boards.list(dock.waiting().stream().map(ShipType::name).toList()));
        display.tip("Type a cell and a direction, such as " + example() + ". Or: random, undo, help.");
    }

    @Override
    public String prompt() {
        return player() + ", place your " + nextShip().name() + " ("
                + Text.count(nextShip().shape().size(), "cell") + "):";
    }

    @Override
    public Commands commands() {
        return SeatQuestion.super
                .commands()
                .with(Command.RANDOM, () -> orAgain(random()))
                .with(Command.UNDO, () -> orAgain(dock.undo().then(this::goOn)));
    }

    @Override
    public Screen place(Ship ship) {
        return orAgain(dock.place(ship).then(this::goOn));
    }

    @Override
    public Screen answer(String line) {
        return orAgain(typed(line));
    }

    @Override
    public List<String> help() {
        return List.of(
                "Type the ship's first cell and the way it heads (up, down, left, right), such as %s. Or type its two ends, or all of its cells."
                        .formatted(example()),
                "Put a ship's name or size first to place it out of order, and a semicolon between ships. The first cell of a shaped ship is the @ in its picture.",
                "random places the ships that are left, and undo takes back the last one.");
    }

    private Verdict<Screen> typed(String line) {
        return new PlacementNotation(dock).place(line).then(this::goOn);
    }

    private Verdict<Screen> random() {
        return match.host().shipwright().complete(dock).then(this::launch);
    }

    private Verdict<Screen> goOn(Dock changed) {
        return changed.launch()
                .match(this::launch, incomplete -> Verdict.accept(new Placing(match, seat, view, changed)));
    }

    private Verdict<Screen> launch(Fleet fleet) {
        return match.play(new Move.Place(seat, fleet));
    }

    private ShipType nextShip() {
        return dock.waiting().get(0);
    }

    private String example() {
        return dock.rules().labels().name(dock.waters().corner()) + " down";
    }
}

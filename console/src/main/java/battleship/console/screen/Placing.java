package battleship.console.screen;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import battleship.console.draw.Boards;
import battleship.console.draw.Display;
import battleship.rules.Fleet;
import battleship.rules.Reason;
import battleship.rules.Seat;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import battleship.rules.Verdict;
import battleship.rules.game.Move;
import battleship.rules.game.View;
import battleship.rules.placing.Dock;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A player places their ships, one at a time. */
record Placing(GameScreens screens, Seat seat, View view, Dock dock) implements SeatQuestion {
    @Override
    public void draw(Display display) {
        display.clear();
        ScreenParts.heading(view.setup(), display);
        display.dock(dock);
        ScreenParts.notices(screens.port(), display);
        display.say(Message.of("placing.waiting")
                .with(
                        "ships",
                        Boards.list(dock.waiting().stream().map(ShipType::name).toList())));
        display.tip(Message.of("placing.tip").with("cell", corner()));
        bendingTips().forEach(display::tip);
        favourites().stream()
                .findFirst()
                .map(first -> Message.of("placing.favourite")
                        .with("number", favourites().size()))
                .ifPresent(display::say);
    }

    @Override
    public Message prompt() {
        return Message.of("placing.prompt")
                .with("player", calling())
                .with("ship", nextShip().name())
                .with("count", nextShip().shape().size());
    }

    @Override
    public Commands commands() {
        return SeatQuestion.super
                .commands()
                .with(Command.RANDOM, () -> orAgain(random()))
                .with(Command.FAVOURITE, () -> favouriteAfter(Fleet.NONE))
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
    public List<Message> help() {
        return Stream.concat(
                        screens.host().placingHelp(corner()).stream(), Stream.of(Message.of("placing.help-commands")))
                .toList();
    }

    private Verdict<Screen> typed(String line) {
        return screens.host().place(line, dock).then(this::goOn);
    }

    Verdict<Screen> random() {
        return screens.host()
                .placer()
                .complete(dock)
                .then(fleet -> Audience.of(screens.host()).afterRandom(this, fleet));
    }

    /** A look at the next favourite, or after the last at the first. */
    Screen favouriteAfter(Fleet shown) {
        List<Fleet> all = new ArrayList<>(favourites());
        Collections.rotate(all, -all.indexOf(shown) - 1);
        Optional<Fleet> next = all.stream().findFirst();
        return orAgain(Verdict.found(next, () -> Reason.NOT_NOW.because(Message.of("placing.no-favourite")))
                .map(fleet -> new RandomFleet(this, fleet)));
    }

    /** Those that these rules allow, moved into these waters. */
    private List<Fleet> favourites() {
        Dock empty = new Dock(dock.rules(), dock.waters(), Fleet.NONE);
        return screens.host().favourites().stream()
                .map(fleet -> fleet.ships().stream()
                        .map(ship -> new Ship(
                                ship.name(),
                                ship.cells().stream()
                                        .map(dock.waters().corner()::plus)
                                        .toList()))
                        .toList())
                .flatMap(ships -> empty.placeAll(ships).then(Dock::launch).value().stream())
                .toList();
    }

    private Verdict<Screen> goOn(Dock changed) {
        return changed.launch()
                .match(this::launch, incomplete -> Verdict.accept(new Placing(screens, seat, view, changed)));
    }

    Verdict<Screen> launch(Fleet fleet) {
        return screens.play(new Move.Place(seat, fleet));
    }

    /** An example that turns a corner, for a ship that can. */
    private Stream<Message> bendingTips() {
        return nextShip().outlines().stream().filter(not(nextShip().shape().rotations()::contains)).findFirst().stream()
                .map(bent -> Message.of("placing.tip-bend")
                        .with(
                                "cells",
                                bent.stream()
                                        .map(dock.waters().corner()::plus)
                                        .map(dock.rules().cellNames()::name)
                                        .collect(joining(" "))));
    }

    private ShipType nextShip() {
        return dock.waiting().get(0);
    }

    private String corner() {
        return dock.rules().cellNames().name(dock.waters().corner());
    }
}

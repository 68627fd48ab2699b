package battleship.console.screen;

import static java.util.function.Predicate.not;

import battleship.console.draw.Guesses;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Move;
import battleship.rules.game.View;
import battleship.rules.port.Port;
import java.util.Optional;
import java.util.stream.Stream;

/** Decides which screen a game needs next, and keeps the people at one keyboard from seeing each other's fleets. */
record GameScreens(Port port, Host host, Guesses guesses) {

    GameScreens with(Pencilling marks, Seat guesser) {
        return new GameScreens(port, host, guesses.with(guesser, marks.owners(), marks.cells(), marks.guess()));
    }

    Screen opening() {
        return due().findFirst()
                .map(seat -> turnOf(seat, Privacy.at(port).firstView(port, seat)))
                .or(this::dailyResult)
                .or(this::sequel)
                .orElseGet(this::onlooking);
    }

    /** The screen for when nobody here has a move. */
    Screen onlooking() {
        View view = port.publicView();
        return view.ending()
                .<Screen>map(over -> new Farewell(display -> {
                    ScreenParts.wholeGame(view, 0, display);
                    ScreenParts.notices(port, display);
                }))
                .orElseGet(() -> new Waiting(this, port.seatsHere().stream().findFirst()));
    }

    /** Plays the move of the person at the keyboard. */
    Verdict<Screen> play(Move move) {
        return port.send(move).map(view -> after(move.seat()));
    }

    Screen turnOf(Seat seat) {
        return turnOf(seat, port.viewFor(seat));
    }

    Screen leaving() {
        return Privacy.at(port).farewell();
    }

    Screen after(Seat mover) {
        return handOver(mover)
                .or(() -> due().findFirst().map(this::turnOf))
                .or(this::dailyResult)
                .or(this::sequel)
                .or(() -> port.publicView().ending().map(over -> new GameOver(this, port.viewFor(mover), mover)))
                .orElseGet(this::onlooking);
    }

    private Optional<Screen> sequel() {
        return port.publicView().ending().flatMap(over -> host.sequel());
    }

    private Optional<Screen> dailyResult() {
        return port.dailyResult().map(result -> Farewell.after(port.publicView(), result));
    }

    /** The keyboard passes to someone who has a fleet of their own and is due before the mover is again. */
    private Optional<Screen> handOver(Seat mover) {
        View view = port.publicView();
        return due().takeWhile(not(mover::equals))
                .filter(view.setup().owners()::contains)
                .findFirst()
                .map(next -> new HandOver(this, view, mover, next));
    }

    private Screen turnOf(Seat seat, View view) {
        return view.turn()
                .<Screen>map(firing -> new Aiming(this, seat, view))
                .orElseGet(() -> new Placing(this, seat, view, view.setup().dock(seat)));
    }

    /** The people here who have a fleet to place or a turn to take. */
    private Stream<Seat> due() {
        return port.publicView().toMove().stream().filter(port.seatsHere()::contains);
    }
}

package battleship.console.screen;

import static java.util.function.Predicate.not;

import battleship.console.draw.Display;
import battleship.console.draw.Guesses;
import battleship.console.draw.Scene;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Move;
import battleship.rules.game.View;
import battleship.rules.port.Port;
import battleship.rules.presentation.Names;
import java.util.Optional;
import java.util.stream.Stream;

/** Decides which screen a game needs next, and keeps the people at one keyboard from seeing each other's fleets. */
record GameScreens(Port port, Host host, Guesses guesses) {

    GameScreens with(Pencilling marks, Seat guesser) {
        host.notebook().pencilled(guesser, marks);
        return new GameScreens(port, host, guesses.with(guesser, marks.owners(), marks.cells(), marks.guess()));
    }

    Names names(View view) {
        return host.medium().style().names(Privacy.at(port).names(view));
    }

    Scene scene(View view, Display display) {
        return display.scene(view, guesses, names(view));
    }

    Screen opening() {
        return due().findFirst()
                .map(seat -> turnOf(seat, Privacy.at(port).firstView(port, seat)))
                .or(this::dailyResult)
                .orElseGet(() -> stage().withNoMove(this));
    }

    /** The screen for when nobody here has a move. */
    Screen onlooking() {
        return stage().onlooking(this);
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
                .orElseGet(() -> stage().afterLastMove(this, mover));
    }

    private Stage stage() {
        return Stage.in(port.publicView());
    }

    private Optional<Screen> dailyResult() {
        return port.dailyResult()
                .map(result -> Audience.of(host).afterAHunt(new HuntOver(this, port.viewFor(Seat.FIRST), result)));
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
        return Stage.in(view).of(this, seat, view);
    }

    /** The people here who have a fleet to place or a turn to take. */
    private Stream<Seat> due() {
        return port.publicView().toMove().stream().filter(port.seatsHere()::contains);
    }
}

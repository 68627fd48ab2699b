package battleship.console.screen;

import static java.util.function.Predicate.not;

import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Move;
import battleship.rules.game.View;
import battleship.rules.port.Port;
import java.util.Optional;

/** Decides which screen a game needs next, and keeps the people at one keyboard from seeing each other's fleets. */
record Match(Port port, Host host) {
    /** Nobody has said that they are alone at the keyboard yet, so a fleet shows only when one person is playing. */
    Screen opening() {
        return due().map(seat -> turnOf(
                        seat, companion().map(someone -> port.publicView()).orElseGet(() -> port.viewFor(seat))))
                .orElseGet(this::onlooking);
    }

    /** The screen for when nobody here has a move. */
    Screen onlooking() {
        View view = port.publicView();
        return view.ending()
                .<Screen>map(over -> new Farewell(display -> {
                    Pages.wholeGame(view, 0, display);
                    Pages.notices(port, display);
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
        return companion().map(someone -> Farewell.WIPED).orElse(Farewell.GOODBYE);
    }

    Screen after(Seat mover) {
        return due().map(next -> handOver(mover, next).orElseGet(() -> turnOf(next)))
                .or(() -> port.publicView().ending().map(over -> new GameOver(this, port.viewFor(mover), mover)))
                .orElseGet(this::onlooking);
    }

    private Optional<Screen> handOver(Seat mover, Seat next) {
        View view = port.publicView();
        return view.setup().owners().stream()
                .filter(mover::equals)
                .filter(not(next::equals))
                .findAny()
                .map(withASecret -> new HandOver(this, view, mover, next));
    }

    private Screen turnOf(Seat seat, View view) {
        return view.turn()
                .<Screen>map(firing -> new Aiming(this, seat, view))
                .orElseGet(() -> new Placing(this, seat, view, view.setup().dock(seat)));
    }

    /** The person here who has a fleet to place or a turn to take. */
    private Optional<Seat> due() {
        return port.publicView().toMove().stream()
                .filter(port.seatsHere()::contains)
                .findFirst();
    }

    private Optional<Seat> companion() {
        return port.seatsHere().stream().skip(1).findFirst();
    }
}

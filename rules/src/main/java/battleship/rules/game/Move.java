package battleship.rules.game;

import battleship.rules.Cell;
import battleship.rules.Fleet;
import battleship.rules.Seat;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Something a seat does. The accepted moves, in order, are the record of a game. */
public sealed interface Move {
    Seat seat();

    /** Whether it uses up a turn. Such a move means something only at the version from which it was aimed. */
    boolean isTurn();

    /** Handles each kind of move in its own way, so that a new kind fails to compile wherever it is not handled. */
    <R> R match(Function<Join, R> join, Function<Place, R> place, Function<Fire, R> fire, Function<Resign, R> resign);

    /** Taking an open seat. */
    record Join(Seat seat, String name) implements Move {
        @Override
        public boolean isTurn() {
            return false;
        }

        @Override
        public <R> R match(
                Function<Join, R> join, Function<Place, R> place, Function<Fire, R> fire, Function<Resign, R> resign) {
            return join.apply(this);
        }
    }

    /** Placing a whole fleet. */
    record Place(Seat seat, Fleet fleet) implements Move {
        @Override
        public boolean isTurn() {
            return false;
        }

        @Override
        public <R> R match(
                Function<Join, R> join, Function<Place, R> place, Function<Fire, R> fire, Function<Resign, R> resign) {
            return place.apply(this);
        }
    }

    /**
     * Firing a shot, a volley or a weapon.
     *
     * @param seat who fires
     * @param target may be left out where there is no choice
     * @param cells where the shots go, or the one cell at which a weapon is aimed
     * @param use the weapon, if it is one
     */
    record Fire(Seat seat, Optional<Seat> target, List<Cell> cells, Optional<Use> use) implements Move {
        public Fire {
            cells = List.copyOf(cells);
        }

        public Fire(Seat seat, Optional<Seat> target, List<Cell> cells) {
            this(seat, target, cells, Optional.empty());
        }

        public Fire(Seat seat, Optional<Seat> target, Use use) {
            this(seat, target, List.of(use.cell()), Optional.of(use));
        }

        /** The same, at another player. */
        public Fire at(Optional<Seat> other) {
            return new Fire(seat, other, cells, use);
        }

        @Override
        public boolean isTurn() {
            return true;
        }

        @Override
        public <R> R match(
                Function<Join, R> join, Function<Place, R> place, Function<Fire, R> fire, Function<Resign, R> resign) {
            return fire.apply(this);
        }
    }

    /** Leaving the game, by choice or by a host's ruling. */
    record Resign(Seat seat, Exit exit) implements Move {
        public static Resign by(Seat seat) {
            return new Resign(seat, Exit.RESIGNED);
        }

        @Override
        public boolean isTurn() {
            return false;
        }

        @Override
        public <R> R match(
                Function<Join, R> join, Function<Place, R> place, Function<Fire, R> fire, Function<Resign, R> resign) {
            return resign.apply(this);
        }
    }
}

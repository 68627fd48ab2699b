package battleship.rules.game;

import battleship.rules.Cell;
import battleship.rules.Result;
import battleship.rules.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Something that happened, as one seat heard it. Each move gives an event, and one more for each fleet that it sinks. */
public sealed interface Event {
    /** The number of the move that caused it, from 1. */
    int move();

    Seat seat();

    /** The move that caused it, as far as a viewer can tell. */
    Optional<Move> cause(View view);

    /** What the fleets said. */
    default List<Announcement> announcements() {
        return List.of();
    }

    /** This event, if it is a turn. */
    default Optional<Fired> turn() {
        return Optional.empty();
    }

    /** Handles each kind of event in its own way, so that a new kind fails to compile wherever it is not handled. */
    <R> R match(
            Function<Joined, R> joined, Function<Placed, R> placed, Function<Fired, R> fired, Function<Left, R> left);

    /** Someone took an open seat. */
    record Joined(int move, Seat seat, String name) implements Event {
        @Override
        public Optional<Move> cause(View view) {
            return Optional.of(new Move.Join(seat, name));
        }

        @Override
        public <R> R match(
                Function<Joined, R> joined,
                Function<Placed, R> placed,
                Function<Fired, R> fired,
                Function<Left, R> left) {
            return joined.apply(this);
        }
    }

    /** A fleet was placed. Where it lies is no part of the event. */
    record Placed(int move, Seat seat) implements Event {
        @Override
        public Optional<Move> cause(View view) {
            return view.fleet(seat).map(fleet -> new Move.Place(seat, fleet));
        }

        @Override
        public <R> R match(
                Function<Joined, R> joined,
                Function<Placed, R> placed,
                Function<Fired, R> fired,
                Function<Left, R> left) {
            return placed.apply(this);
        }
    }

    /**
     * A shot, a volley or a weapon was fired.
     *
     * @param move the number of its move
     * @param seat who fired
     * @param target the player fired at, on separate seas
     * @param announcements each shot with its answer, or the volley's one total. A scan fires no shot.
     * @param use the weapon, if it was one
     * @param scan what a scan found
     */
    record Fired(
            int move,
            Seat seat,
            Optional<Seat> target,
            List<Announcement> announcements,
            Optional<Use> use,
            Optional<Scan> scan)
            implements Event {
        /** The volley that these announcements answer. */
        public static Fired of(List<Announcement> announcements) {
            Shot first = announcements.get(0).shots().get(0);
            return new Fired(
                    first.move(),
                    first.seat(),
                    first.target(),
                    List.copyOf(announcements),
                    Optional.empty(),
                    Optional.empty());
        }

        /** The same, with the hits as someone else hears them. */
        Fired hearing(UnaryOperator<List<Hit>> heard) {
            return new Fired(
                    move,
                    seat,
                    target,
                    announcements.stream()
                            .map(said -> said.with(heard.apply(said.hits())))
                            .toList(),
                    use,
                    scan);
        }

        /** The part of it that came to one fleet. */
        public Fired asItReached(Seat owner) {
            List<Announcement> there = announcements.stream()
                    .filter(said -> said.reached().contains(owner))
                    .map(said -> said.with(
                            said.hits().stream().filter(hit -> hit.isOn(owner)).toList()))
                    .toList();
            return new Fired(move, seat, target, there, use, scan);
        }

        /** The fleets that it could have struck, or that it searched. */
        public List<Seat> reached() {
            return Stream.concat(
                            announcements.stream().flatMap(said -> said.reached().stream()),
                            scan.map(Scan::owner).stream())
                    .distinct()
                    .toList();
        }

        @Override
        public Optional<Fired> turn() {
            return Optional.of(this);
        }

        /** The move that was played. */
        public Move.Fire fire() {
            return use.map(weapon -> new Move.Fire(seat, target, weapon))
                    .orElseGet(() -> new Move.Fire(seat, target, cells()));
        }

        /** Those that were fired on, in order. */
        public List<Cell> cells() {
            return announcements.stream().flatMap(said -> said.cells().stream()).toList();
        }

        public List<Hit> hits() {
            List<Hit> hits = new ArrayList<>();
            announcements.forEach(said -> said.hits().forEach(hits::add));
            return hits;
        }

        /** The gravest that any fleet said. */
        Result result() {
            return Hit.gravest(hits()).result();
        }

        @Override
        public Optional<Move> cause(View view) {
            return Optional.of(fire());
        }

        @Override
        public <R> R match(
                Function<Joined, R> joined,
                Function<Placed, R> placed,
                Function<Fired, R> fired,
                Function<Left, R> left) {
            return fired.apply(this);
        }
    }

    /** A seat is out of the game, or the fleet that nobody owns is sunk. */
    record Left(int move, Seat seat, Exit exit) implements Event {
        @Override
        public Optional<Move> cause(View view) {
            return exit.moveBy(seat);
        }

        @Override
        public <R> R match(
                Function<Joined, R> joined,
                Function<Placed, R> placed,
                Function<Fired, R> fired,
                Function<Left, R> left) {
            return left.apply(this);
        }
    }
}

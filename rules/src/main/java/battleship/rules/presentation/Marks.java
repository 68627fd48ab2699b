package battleship.rules.presentation;

import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Fleet;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Ship;
import battleship.rules.game.Clue;
import battleship.rules.game.Event;
import battleship.rules.game.Mark;
import battleship.rules.game.Scan;
import battleship.rules.game.Shot;
import battleship.rules.game.Total;
import battleship.rules.game.Tracking;
import battleship.rules.game.Use;
import battleship.rules.game.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What a board shows of one fleet's waters, or of several that share it. */
public final class Marks {
    /** Where a cell has several, the most telling shows. */
    private static final List<Mark> LEAST_TELLING_FIRST =
            List.of(Mark.CONTACT, Mark.WATER, Mark.MISS, Mark.UNSURE, Mark.RUMOUR, Mark.SHIP, Mark.HIT, Mark.SUNK);

    /**
     * A volley that was answered by its total, as a paper grid keeps it.
     *
     * @param number its place among those at this board, from 1
     * @param hits those of its hits that were on this board, or may have been
     */
    public record Volley(int number, int hits) {}

    private final Map<Cell, Mark> marks = new LinkedHashMap<>();
    private final Map<Cell, Volley> volleys = new HashMap<>();
    private final List<Ship> wrecks = new ArrayList<>();
    private final List<Ship> afloat = new ArrayList<>();
    private final List<Cell> latest = new ArrayList<>();
    private final List<Scan> contacts = new ArrayList<>();
    private Optional<Use> latestUse = Optional.empty();
    private Cells doubtful = Cells.NONE;
    private int volleysSoFar;

    private Marks() {}

    static Marks of(View view, List<Seat> owners, Wrecks wrecks) {
        Marks board = new Marks();
        for (Seat owner : owners) {
            Tracking told = view.scoreboard().tracking(owner);
            List<Clue> clues = view.cluesAbout(owner);
            board.listen(clues);
            board.mark(told.provenEmpty().stream(), Mark.WATER);
            board.mark(told.tried().stream(), Mark.MISS);
            view.fleet(owner).ifPresentOrElse(fleet -> board.show(fleet, told.tried()), () -> {
                board.track(told);
                wrecks.proven(view.rules(), clues, view.setup().waters(owner).corner())
                        .forEach(board::wreck);
            });
        }
        // Where the ships are on show, so is which shots hit.
        List<Seat> hidden =
                owners.stream().filter(owner -> view.fleet(owner).isEmpty()).toList();
        view.announcements().stream()
                .flatMap(said -> said.match(shot -> Stream.<Total>empty(), Stream::of))
                .filter(total -> total.reached().stream().anyMatch(hidden::contains))
                .forEach(total -> board.number(reaching(total.shots(), hidden).map(Shot::cell), hitsOn(hidden, total)));
        List<Event.Fired> latestFirst = new ArrayList<>(view.turns());
        Collections.reverse(latestFirst);
        latestFirst.stream()
                .filter(fired -> fired.reached().stream().anyMatch(owners::contains))
                .findFirst()
                .ifPresent(fired -> board.point(fired, owners));
        return board;
    }

    /** The board of someone who plays on paper. */
    public static Marks of(Rules rules, List<Clue> clues, Wrecks wrecks) {
        Marks board = new Marks();
        for (Clue clue : clues) {
            board.mark(clue.cells().stream(), clue.mark());
            board.number(clue.cells().stream(), clue.hits().size());
        }
        board.listen(clues);
        wrecks.proven(rules, clues, Cell.TOP_LEFT).forEach(board::wreck);
        return board;
    }

    public Mark at(Cell cell) {
        return marks.getOrDefault(cell, Mark.UNTRIED);
    }

    /** Every cell that has a mark. */
    public Map<Cell, Mark> all() {
        return Collections.unmodifiableMap(marks);
    }

    /** The cells of hidden fleets where the answers leave room for a guess. */
    public Cells doubtful() {
        return doubtful;
    }

    public Optional<Volley> volleyAt(Cell cell) {
        return Optional.ofNullable(volleys.get(cell));
    }

    /** The sunk ships that can be drawn whole. */
    public List<Ship> wrecks() {
        return List.copyOf(wrecks);
    }

    /** The ships afloat that the viewer may see. */
    public List<Ship> afloat() {
        return List.copyOf(afloat);
    }

    /** The cells of the last shot, volley or weapon that came here, in order. */
    public List<Cell> latest() {
        return List.copyOf(latest);
    }

    /** The weapon that last came here, if nothing has since. */
    public Optional<Use> latestUse() {
        return latestUse;
    }

    /** The scans that found a ship, where none has been hit since. */
    public List<Scan> contacts() {
        return List.copyOf(contacts);
    }

    private void point(Event.Fired fired, List<Seat> owners) {
        fired.announcements()
                .forEach(said -> reaching(said.shots(), owners).map(Shot::cell).forEach(latest::add));
        fired.scan().ifPresent(scan -> scan.cells().stream().forEach(latest::add));
        latestUse = fired.use();
    }

    /** A hit within a contact accounts for it, and the scan then tells nothing of its other cells. */
    private void listen(List<Clue> clues) {
        for (Clue clue : clues) {
            contacts.removeIf(scan ->
                    clue.hits().stream().flatMap(hit -> clue.cells().stream()).anyMatch(scan.cells()::contains));
            clue.scan().ifPresent(scan -> mark(scan.echo().provenEmpty(scan.cells()).stream(), Mark.WATER));
            clue.scan().stream()
                    .filter(scan -> scan.echo() == Scan.Echo.CONTACT)
                    .forEach(contacts::add);
        }
        mark(contacts.stream().flatMap(scan -> scan.cells().stream()), Mark.CONTACT);
    }

    private void show(Fleet fleet, Cells tried) {
        mark(fleet.cells().stream(), Mark.SHIP);
        mark(fleet.cells().within(tried).stream(), Mark.HIT);
        afloat.addAll(fleet.ships());
        fleet.ships().stream().filter(ship -> ship.isSunk(tried)).forEach(this::wreck);
    }

    private void track(Tracking told) {
        doubtful = doubtful.union(told.open()).union(told.unsure()).union(told.rumours());
        mark(told.unsure().stream(), Mark.UNSURE);
        mark(told.rumours().stream(), Mark.RUMOUR);
        mark(told.hits().stream(), Mark.HIT);
        mark(told.wrecks().stream(), Mark.SUNK);
    }

    private void wreck(Ship ship) {
        afloat.remove(ship);
        wrecks.add(ship);
        doubtful = doubtful.without(Cells.of(ship.cells()));
        mark(ship.cells().stream(), Mark.SUNK);
    }

    private void mark(Stream<Cell> cells, Mark mark) {
        cells.forEach(cell -> marks.merge(cell, mark, Marks::moreTelling));
    }

    private void number(Stream<Cell> cells, int hits) {
        Volley volley = new Volley(++volleysSoFar, hits);
        cells.forEach(cell -> volleys.put(cell, volley));
    }

    private static Mark moreTelling(Mark one, Mark other) {
        return LEAST_TELLING_FIRST.get(Math.max(LEAST_TELLING_FIRST.indexOf(one), LEAST_TELLING_FIRST.indexOf(other)));
    }

    private static Stream<Shot> reaching(List<Shot> shots, List<Seat> owners) {
        return shots.stream().filter(shot -> shot.reached().stream().anyMatch(owners::contains));
    }

    /** An anonymous hit may have been on any of them. */
    private static int hitsOn(List<Seat> owners, Total total) {
        return (int) total.hits().stream()
                .filter(hit -> hit.owner().stream().allMatch(owners::contains))
                .count();
    }
}

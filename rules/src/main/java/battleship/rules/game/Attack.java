package battleship.rules.game;

import static java.util.Objects.requireNonNull;

import battleship.rules.Answers;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Seat;
import battleship.rules.Weapon;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** What a legal turn does to the fleets that it goes to. */
record Attack(Position position, Move.Fire fire, TargetArea area) {
    private static final Map<Answers, Function<List<Shot>, List<Announcement>>> ANNOUNCERS =
            Map.of(Answers.EACH_SHOT, List::copyOf, Answers.TOTALS, shots -> List.of(Total.of(shots)));

    private static final Map<Weapon.Kind, BiFunction<Attack, Use, Event.Fired>> EFFECTS = Map.of(
            Weapon.Kind.STRIKE, Attack::strike, Weapon.Kind.TORPEDO, Attack::torpedo, Weapon.Kind.SCAN, Attack::scan);

    Event.Fired event() {
        return fire.use()
                .map(use -> requireNonNull(EFFECTS.get(use.weapon().kind())).apply(this, use))
                .orElseGet(() -> volley(fire.cells()));
    }

    private Event.Fired strike(Use use) {
        return volley(untried(use));
    }

    private Event.Fired torpedo(Use use) {
        List<Cell> path = untried(use);
        return volley(path.subList(0, firstShipCell(use).map(path::indexOf).orElse(path.size() - 1) + 1));
    }

    private Event.Fired scan(Use use) {
        Scan.Echo echo = firstShipCell(use).map(found -> Scan.Echo.CONTACT).orElse(Scan.Echo.CLEAR);
        return fired(List.of(), Optional.of(new Scan(owner(), Cells.of(use.covered(area.waters())), echo)));
    }

    private Event.Fired volley(List<Cell> cells) {
        List<Shot> shots = new ArrayList<>();
        for (Cell cell : cells) {
            List<Seat> reached = area.reachedBy(cell);
            List<Hit> hits = position.hitsAt(cell, reached, cells.subList(0, shots.size()));
            shots.add(new Shot(position.nextMove(), fire.seat(), area.target(), cell, reached, hits));
        }
        return fired(
                requireNonNull(ANNOUNCERS.get(position.setup().rules().answers()))
                        .apply(shots),
                Optional.empty());
    }

    private Event.Fired fired(List<Announcement> said, Optional<Scan> scan) {
        return new Event.Fired(position.nextMove(), fire.seat(), area.target(), said, fire.use(), scan);
    }

    private List<Cell> untried(Use use) {
        return use.covered(area.waters()).stream()
                .filter(area.untried()::contains)
                .toList();
    }

    private Optional<Cell> firstShipCell(Use use) {
        return untried(use).stream().filter(position.cellsOf(owner())::contains).findFirst();
    }

    /** Weapons go only with separate seas, so they reach one fleet. */
    private Seat owner() {
        return area.owners().get(0);
    }
}

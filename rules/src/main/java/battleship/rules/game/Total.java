package battleship.rules.game;

import battleship.rules.Cell;
import battleship.rules.Seat;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The one answer to a whole volley, which does not say which shots hit.
 *
 * @param shots the volley's shots, with no answers
 * @param hits what they struck, in an order that tells nothing
 */
public record Total(List<Shot> shots, List<Hit> hits) {

    /** All that the table hears of these shots. */
    static Total of(List<Shot> answered) {
        return new Total(
                answered.stream().map(shot -> shot.withHits(hits -> List.of())).toList(),
                answered.stream()
                        .flatMap(shot -> shot.hits().stream())
                        .sorted(Hit.TELLING_NOTHING)
                        .toList());
    }

    /** The volley's shots, each with this total in place of an answer. */
    public List<Shot> told() {
        return shots.stream()
                .map(shot -> new Shot(
                        shot.move(),
                        shot.seat(),
                        shot.target(),
                        shot.cell(),
                        shot.reached(),
                        List.of(),
                        Optional.of(this)))
                .toList();
    }

    public List<Cell> cells() {
        return shots.stream().map(Shot::cell).toList();
    }

    /** The fleets that the volley could have struck. */
    public List<Seat> reached() {
        Set<Seat> owners = EnumSet.noneOf(Seat.class);
        shots.forEach(shot -> owners.addAll(shot.reached()));
        return List.copyOf(owners);
    }

    /** The shots that reached one fleet, and what it is known to have said to them. */
    public Call callAt(Seat owner) {
        return new Call(
                shots.stream()
                        .filter(shot -> shot.reached().contains(owner))
                        .map(Shot::cell)
                        .toList(),
                hits.stream().filter(hit -> hit.isOn(owner)).map(Hit::answer).toList());
    }

    Optional<Shot> shotAfter(Cell cell) {
        return shots.subList(cells().indexOf(cell) + 1, shots.size()).stream().findFirst();
    }
}

package battleship.rules.game;

import battleship.rules.Cell;
import battleship.rules.Result;
import battleship.rules.Seat;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** What the table hears in answer to fire: one shot's own answer, or the total of a whole volley. */
public sealed interface Announcement permits Shot, Total {
    /** The shots that it answers. Those of a total have no hits of their own. */
    List<Shot> shots();

    /** What they struck. */
    List<Hit> hits();

    /** The same shots, with the hits as someone else hears them. */
    Announcement with(List<Hit> hits);

    <R> R match(Function<Shot, R> shot, Function<Total, R> total);

    default List<Cell> cells() {
        return shots().stream().map(Shot::cell).toList();
    }

    default List<Hit> sinkings() {
        List<Hit> sinkings = new ArrayList<>(hits());
        sinkings.removeIf(hit -> hit.answer().result() != Result.SUNK);
        return sinkings;
    }

    /** The fleets that the shots could have struck. */
    default List<Seat> reached() {
        Set<Seat> owners = EnumSet.noneOf(Seat.class);
        shots().forEach(shot -> owners.addAll(shot.reached()));
        return List.copyOf(owners);
    }

    /** The shots that reached one fleet, and what it is known to have said to them. */
    default Clue clueAbout(Seat owner) {
        return new Clue(
                shots().stream()
                        .filter(shot -> shot.reached().contains(owner))
                        .map(Shot::cell)
                        .toList(),
                hits().stream().filter(hit -> hit.isOn(owner)).map(Hit::answer).toList());
    }
}

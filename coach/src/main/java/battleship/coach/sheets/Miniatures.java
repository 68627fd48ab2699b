package battleship.coach.sheets;

import static java.util.Comparator.comparing;

import battleship.coach.proof.LayoutsLeft;
import battleship.rules.Cell;
import battleship.rules.Fleet;
import battleship.rules.Ship;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The layouts that were left, to be drawn small.
 *
 * @param corner the top left of the part of the board in which they differ
 * @param farCorner its bottom right
 * @param all those that the best shot hits come first
 */
public record Miniatures(Cell corner, Cell farCorner, List<Miniature> all) {
    /**
     * The ships afloat in one layout, or in several that differ only in their wrecks.
     *
     * @param ships where they lie
     * @param layouts how many it stands for
     */
    public record Miniature(List<Ship> ships, int layouts) {
        public Message words() {
            Message places = Message.of("facts")
                    .with(
                            "facts",
                            ships.stream()
                                    .map(ship -> Message.of("coach.layout.ship")
                                            .with("ship", ship.name())
                                            .with("cells", Words.ends(ship)))
                                    .toList());
            return layouts == 1
                    ? places
                    : Message.of("coach.layout.times").with("layout", places).with("times", layouts);
        }
    }

    public static Miniatures of(LayoutsLeft left, Cell best) {
        Map<List<Ship>, Integer> counts = new LinkedHashMap<>();
        for (Fleet fleet : left.fleets()) {
            counts.merge(
                    fleet.ships().stream()
                            .filter(ship -> !ship.isSunk(left.position().tried()))
                            .toList(),
                    1,
                    Integer::sum);
        }
        List<Miniature> all = new ArrayList<>();
        counts.forEach((ships, count) -> all.add(new Miniature(ships, count)));
        all.sort(comparing(one -> new Fleet(one.ships()).shipAt(best).isEmpty()));
        Cell corner = best;
        Cell far = best;
        for (Miniature one : all) {
            for (Cell cell : new Fleet(one.ships()).cells().stream().toList()) {
                corner = new Cell(Math.min(corner.column(), cell.column()), Math.min(corner.row(), cell.row()));
                far = new Cell(Math.max(far.column(), cell.column()), Math.max(far.row(), cell.row()));
            }
        }
        return new Miniatures(corner, far, all);
    }
}

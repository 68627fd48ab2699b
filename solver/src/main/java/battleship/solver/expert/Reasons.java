package battleship.solver.expert;

import battleship.rules.words.Message;
import battleship.solver.expert.Candidates.Candidate;
import battleship.solver.geometry.Geometry;
import battleship.solver.odds.Evidence;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What speaks for a shot, in a player's words. Each reason is a fact about the placements that are left. */
final class Reasons {
    private final Geometry geometry;
    private final List<Candidate> placements;

    /** By cell: whether it is a hit that cannot belong to a wreck. */
    private final boolean[] wounded;

    /** By type: its placements. */
    private final int[] places;

    /** By type, then by cell: its placements that cover the cell. */
    private final int[][] through;

    Reasons(Evidence evidence, Beliefs beliefs) {
        geometry = evidence.slots.geometry;
        placements = new Candidates(evidence, beliefs).placements;
        wounded = evidence.hit.clone();
        for (int at = 0; at < beliefs.size; at++) {
            if (evidence.intact(beliefs.slots[at]) == 0) {
                Arrays.stream(evidence.slots.cellsOf[beliefs.slots[at]]).forEach(cell -> wounded[cell] = false);
            }
        }
        places = new int[geometry.types.size()];
        through = new int[places.length][geometry.cells];
        for (Candidate placement : placements) {
            places[placement.type]++;
            Arrays.stream(placement.intact).forEach(cell -> through[placement.type][cell]++);
        }
    }

    /** The most telling reason for the cell of this name; or none, if no ship can be there. */
    Optional<Message> of(int cell, String name, boolean isAmongLikeliest) {
        int[] fitting = IntStream.range(0, places.length)
                .filter(type -> through[type][cell] > 0)
                .toArray();
        if (fitting.length == 0) {
            return Optional.empty();
        }
        return chase(cell, name).or(() -> Optional.of(search(cell, name, fitting, isAmongLikeliest)));
    }

    private Optional<Message> chase(int cell, String name) {
        Optional<Message> reason = Optional.empty();
        for (int hit : geometry.beside[cell]) {
            if (wounded[hit] && mayShareAShip(cell, hit, hit)) {
                int beyond = 2 * hit - cell;
                if (has(geometry.beside[hit], beyond) && wounded[beyond] && mayShareAShip(cell, hit, beyond)) {
                    return Optional.of(Message.of("why.line").with("cell", name));
                }
                reason = Optional.of(Message.of("why.beside").with("cell", name));
            }
        }
        return reason;
    }

    private Message search(int cell, String name, int[] fitting, boolean isAmongLikeliest) {
        int mostRuledOut = fitting[0];
        int smallest = fitting[0];
        for (int type : fitting) {
            mostRuledOut = share(type, cell) > share(mostRuledOut, cell) ? type : mostRuledOut;
            smallest = geometry.sizes[type] < geometry.sizes[smallest] ? type : smallest;
        }
        if (fitting.length == 1
                && Arrays.stream(places).filter(left -> left > 0).count() > 1) {
            return Message.of("why.only").with("cell", name).with("ship", ship(smallest));
        }
        if (share(mostRuledOut, cell) > 0.5) {
            return rulesOut(mostRuledOut, cell, name);
        }
        if (isOnTheShorterColour(smallest, cell)) {
            return Message.of("why.colour").with("cell", name).with("ship", ship(smallest));
        }
        return isAmongLikeliest ? Message.of("why.likeliest").with("cell", name) : rulesOut(mostRuledOut, cell, name);
    }

    /** A ship of 2 lies on both colours of a chessboard, so a search of either one finds it. */
    private boolean isOnTheShorterColour(int type, int cell) {
        int longerBy = 0;
        for (int other = 0; other < geometry.cells; other++) {
            if (through[type][other] > 0) {
                longerBy += geometry.colour(other) == geometry.colour(cell) ? 1 : -1;
            }
        }
        return geometry.sizes[type] == 2 && !geometry.joinedAtCorners[type] && longerBy < 0;
    }

    private double share(int type, int cell) {
        return (double) through[type][cell] / places[type];
    }

    private Message rulesOut(int type, int cell, String name) {
        return Message.of("why.rules-out")
                .with("cell", name)
                .with("some", through[type][cell])
                .with("all", places[type])
                .with("ship", ship(type));
    }

    private String ship(int type) {
        return geometry.types.get(type).name();
    }

    private boolean mayShareAShip(int cell, int hit, int another) {
        return placements.stream()
                .anyMatch(ship -> has(ship.cells, cell) && has(ship.cells, hit) && has(ship.cells, another));
    }

    private static boolean has(int[] cells, int cell) {
        for (int each : cells) {
            if (each == cell) {
                return true;
            }
        }
        return false;
    }
}

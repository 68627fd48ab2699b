package battleship.coach.proof;

import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Fleet;
import battleship.rules.Result;
import battleship.rules.Ship;
import battleship.rules.game.Clue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Every layout that would have given a position's answers, in the order in which they were given. Of the hidden fleet it
 * reads only the ships' names and lengths.
 */
public final class LayoutsLeft {
    private final Position position;
    private final int most;

    /** By layout and then by ship: its cells. */
    final List<int[][]> all = new ArrayList<>();

    /** By cell: the number of the shot at it, from 1, or 0. */
    final int[] firedAt = new int[Position.CELLS];

    private final Result[] results = new Result[Position.CELLS];
    private final List<List<int[]>> places = new ArrayList<>();
    private final boolean[] taken = new boolean[Position.CELLS];
    private final int[] covering = new int[Position.CELLS];
    private final int[] hits;
    private List<Fleet> fleets = List.of();

    private LayoutsLeft(Position position, int most) {
        this.position = position;
        this.most = most;
        int number = 0;
        for (Clue clue : position.clues()) {
            firedAt[Position.index(clue.cell())] = ++number;
            results[Position.index(clue.cell())] = clue.answer().result();
        }
        hits = IntStream.range(0, Position.CELLS)
                .filter(cell -> firedAt[cell] > 0 && results[cell] != Result.MISS)
                .toArray();
        position.fleet().ships().forEach(ship -> places.add(placesOf(ship)));
        int[][] none = new int[places.size()][];
        Arrays.fill(none, new int[0]);
        extend(none, none.length);
        for (int[][] layout : all) {
            for (int[] ship : layout) {
                for (int cell : ship) {
                    covering[cell] += firedAt[cell] == 0 ? 1 : 0;
                }
            }
        }
    }

    /** Nothing, if there are more than so many. */
    public static Optional<LayoutsLeft> of(Position position, int most) {
        return Optional.of(new LayoutsLeft(position, most)).filter(left -> left.count() <= most);
    }

    public Position position() {
        return position;
    }

    public int count() {
        return all.size();
    }

    /** The layouts in which a shot at this cell would hit. */
    public int covering(Cell cell) {
        return covering[Position.index(cell)];
    }

    /** The layouts that the likeliest cell would hit. */
    public int mostCovering() {
        return Arrays.stream(covering).max().orElseThrow();
    }

    /** The untried cells where a ship may be, in reading order. */
    public List<Cell> open() {
        return position.cells().stream().filter(cell -> covering(cell) > 0).toList();
    }

    /** The names of the sunk ships whose place decides which hits are on ships afloat. */
    List<String> unsureWrecks() {
        List<Fleet> wrecks = fleets().stream()
                .map(fleet -> new Fleet(fleet.ships().stream()
                        .filter(ship -> ship.isSunk(position.tried()))
                        .toList()))
                .toList();
        List<Cells> covered = wrecks.stream().map(Fleet::cells).distinct().toList();
        return wrecks.stream()
                .flatMap(fleet -> fleet.ships().stream())
                .filter(ship -> covered.stream()
                        .anyMatch(cells -> !ship.cells().stream().allMatch(cells::contains)))
                .map(Ship::name)
                .distinct()
                .toList();
    }

    public List<Fleet> fleets() {
        if (fleets.isEmpty()) {
            fleets = listFleets();
        }
        return fleets;
    }

    private List<Fleet> listFleets() {
        List<Ship> named = position.fleet().ships();
        return all.stream()
                .map(layout -> new Fleet(IntStream.range(0, layout.length)
                        .mapToObj(ship -> new Ship(
                                named.get(ship).name(),
                                Arrays.stream(layout[ship])
                                        .mapToObj(Position::cell)
                                        .toList()))
                        .toList()))
                .toList();
    }

    private List<int[]> placesOf(Ship ship) {
        int sankAt = position.clues().stream()
                .filter(clue -> clue.answer().sunkShip().equals(Optional.of(ship.name())))
                .mapToInt(clue -> firedAt[Position.index(clue.cell())])
                .findFirst()
                .orElse(0);
        int length = ship.cells().size();
        List<int[]> found = new ArrayList<>();
        for (int line = 0; line < position.size(); line++) {
            for (int start = 0; start + length <= position.size(); start++) {
                int[] across = new int[length];
                int[] down = new int[length];
                for (int part = 0; part < length; part++) {
                    across[part] = line * Position.SIZE + start + part;
                    down[part] = (start + part) * Position.SIZE + line;
                }
                for (int[] cells : new int[][] {across, down}) {
                    if (answersTruly(cells, sankAt)) {
                        found.add(cells);
                    }
                }
            }
        }
        return found;
    }

    /** Whether a ship here would have said "hit" each time, but for sinking at just that shot, or never if it is 0. */
    private boolean answersTruly(int[] cells, int sankAt) {
        int last = 0;
        boolean isWhole = true;
        for (int cell : cells) {
            if (firedAt[cell] > 0 && firedAt[cell] != sankAt && results[cell] != Result.HIT) {
                return false;
            }
            last = Math.max(last, firedAt[cell]);
            isWhole &= firedAt[cell] > 0;
        }
        return (isWhole ? last : 0) == sankAt;
    }

    /** It accounts for the hits first, so that a dead end shows early. */
    private void extend(int[][] layout, int waiting) {
        int hit = -1;
        for (int cell : hits) {
            hit = taken[cell] ? hit : cell;
        }
        if (waiting == 0 && hit < 0) {
            all.add(layout.clone());
        }
        for (int ship = 0; ship < layout.length; ship++) {
            int[] none = layout[ship];
            if (none.length > 0) {
                continue;
            }
            for (int[] cells : places.get(ship)) {
                if (all.size() <= most && fits(cells, hit)) {
                    take(cells, true);
                    layout[ship] = cells;
                    extend(layout, waiting - 1);
                    layout[ship] = none;
                    take(cells, false);
                }
            }
            if (hit < 0) {
                return;
            }
        }
    }

    private boolean fits(int[] cells, int hit) {
        boolean coversIt = hit < 0;
        for (int cell : cells) {
            if (taken[cell]) {
                return false;
            }
            coversIt |= cell == hit;
        }
        return coversIt;
    }

    private void take(int[] cells, boolean isTaken) {
        for (int cell : cells) {
            taken[cell] = isTaken;
        }
    }
}

package battleship.formats.fleets;

import static java.util.Comparator.comparingInt;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import battleship.formats.input.BadInput;
import battleship.formats.pictures.Picture;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Fleet;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import battleship.rules.Spacing;
import battleship.rules.notation.RuleBook;
import battleship.rules.placing.Dock;
import battleship.rules.placing.Placements;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Finds the one way in which a picture's marks make the fleet. All of a ship's cells have the same mark. */
final class PicturedFleet {
    private static final int MOST_STEPS = 50_000;

    private final Map<Cell, String> marks;
    private final Spacing spacing;

    private final Set<Set<List<Cell>>> layouts = new LinkedHashSet<>();
    private int steps;

    private PicturedFleet(Map<Cell, String> marks, Spacing spacing) {
        this.marks = marks;
        this.spacing = spacing;
    }

    static Fleet read(Map<Cell, String> marks, Dock dock) {
        Cells ships = shipCells(marks, dock).orElseThrow(() -> uncountable(marks, dock));
        List<Set<List<Cell>>> layouts = layouts(marks, ships, dock, dock.rules().spacing());
        if (layouts.size() > 1) {
            Cell doubtful = layouts.get(0).stream()
                    .filter(ship -> !layouts.get(1).contains(ship))
                    .map(ship -> ship.get(0))
                    .findFirst()
                    .orElseThrow();
            throw new BadInput(Message.of("picture.two-readings")
                    .with("cell", dock.rules().cellNames().name(doubtful)));
        }
        // Ships that touch where they may not are placed all the same, so that the rules can say where.
        Set<List<Cell>> layout = (layouts.isEmpty() ? layouts(marks, ships, dock, Spacing.MAY_TOUCH) : layouts)
                .stream()
                        .findFirst()
                        .orElseThrow(() -> new BadInput(
                                Message.of("picture.wrong-shapes").with("fleet", RuleBook.fleet(dock.rules()))));
        return dock.placeAll(named(layout, marks, dock)).then(Dock::launch).match(fleet -> fleet, refusal -> {
            throw new BadInput(refusal.sentence());
        });
    }

    /** All but the water, which is the mark that leaves as many cells as the fleet has. So X may be either. */
    static Optional<Cells> shipCells(Map<Cell, String> marks, Dock dock) {
        int waterCells = marks.size() - dock.rules().fleetCells();
        List<String> waters = counts(marks).entrySet().stream()
                .filter(mark -> mark.getValue() == waterCells)
                .map(Map.Entry::getKey)
                .toList();
        if (waters.size() > 1 && !waters.contains(Picture.WATER)) {
            throw new BadInput(Message.of("picture.which-is-water")
                    .with("one", Text.shortened(waters.get(0)))
                    .with("other", Text.shortened(waters.get(1))));
        }
        if (waters.isEmpty() && waterCells > 0) {
            return Optional.empty();
        }
        String water = waters.size() == 1 ? waters.get(0) : Picture.WATER;
        return Optional.of(Cells.of(marks.keySet().stream()
                .filter(cell -> !water.equals(marks.get(cell)))
                .toList()));
    }

    private static BadInput uncountable(Map<Cell, String> marks, Dock dock) {
        Map.Entry<String, Long> water = Collections.max(counts(marks).entrySet(), Map.Entry.comparingByValue());
        return new BadInput(Message.of("picture.cell-count")
                .with("water", Text.shortened(water.getKey()))
                .with("count", marks.size() - water.getValue())
                .with("cells", dock.rules().fleetCells())
                .with("fleet", RuleBook.fleet(dock.rules())));
    }

    private static Map<String, Long> counts(Map<Cell, String> marks) {
        return marks.values().stream().collect(groupingBy(identity(), TreeMap::new, counting()));
    }

    private static List<Set<List<Cell>>> layouts(Map<Cell, String> marks, Cells ships, Dock dock, Spacing spacing) {
        PicturedFleet search = new PicturedFleet(marks, spacing);
        search.cover(
                ships, dock.rules().fleet().stream().map(ShipType::outlines).toList(), new ArrayList<>());
        return List.copyOf(search.layouts);
    }

    /** Tries each outline of each ship on the first cell that is left, until there are two layouts. */
    private void cover(Cells left, List<List<List<Cell>>> shapes, List<List<Cell>> laid) {
        if (++steps > MOST_STEPS) {
            throw new BadInput(Message.of("picture.too-many-touch"));
        }
        Optional<Cell> first = left.stream().findFirst();
        if (first.isEmpty()) {
            layouts.add(new LinkedHashSet<>(laid));
            return;
        }
        for (List<List<Cell>> shape : new LinkedHashSet<>(shapes)) {
            for (List<Cell> rotation : shape) {
                List<Cell> ship = rotation.stream()
                        .map(first.get().minus(rotation.get(0))::plus)
                        .toList();
                if (layouts.size() < 2 && isDrawn(ship, left)) {
                    List<List<List<Cell>>> others = new ArrayList<>(shapes);
                    others.remove(shape);
                    laid.add(ship);
                    cover(left.without(Cells.of(ship)), others, laid);
                    laid.remove(laid.size() - 1);
                }
            }
        }
    }

    private boolean isDrawn(List<Cell> ship, Cells left) {
        return ship.stream().allMatch(left::contains)
                && ship.stream().map(marks::get).distinct().count() == 1
                && spacing.margin(Cells.of(ship)).within(left).size() == 0;
    }

    /** Of two ships with one shape, each takes the cells drawn with its initial, or else the first in reading order. */
    private static List<Ship> named(Set<List<Cell>> layout, Map<Cell, String> marks, Dock dock) {
        boolean lettered =
                layout.stream().map(cells -> marks.get(cells.get(0))).distinct().count() > 1;
        List<List<Cell>> unnamed = new ArrayList<>(layout);
        List<ShipType> waiting = new ArrayList<>(dock.rules().fleet());
        // A ship that bends could take the cells that only a rigid one fits.
        waiting.sort(Comparator.comparing(ShipType::bending));
        List<Ship> ships = new ArrayList<>();
        for (boolean byInitial : List.of(lettered, false)) {
            for (ShipType type : List.copyOf(waiting)) {
                unnamed.stream()
                        .filter(cells -> Placements.covering(cells, type).isPresent())
                        .filter(cells -> !byInitial
                                || marks.getOrDefault(cells.get(0), "").startsWith(Text.cut(Text.key(type.name()), 1)))
                        .findFirst()
                        .ifPresent(cells -> {
                            ships.add(new Ship(type.name(), cells));
                            unnamed.remove(cells);
                            waiting.remove(type);
                        });
            }
        }
        List<String> order = dock.rules().fleet().stream().map(ShipType::name).toList();
        ships.sort(comparingInt(ship -> order.indexOf(ship.name())));
        return ships;
    }
}

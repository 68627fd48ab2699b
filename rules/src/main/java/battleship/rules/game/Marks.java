package battleship.rules.game;

import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Fleet;
import java.util.List;

/** The marks on one fleet's waters, as layers: a cell shows the topmost that covers it. */
public final class Marks {
    private final List<Layer> layers;

    private record Layer(Mark mark, Cells cells) {}

    private Marks(Layer... topFirst) {
        layers = List.of(topFirst);
    }

    /** Waters whose fleet is hidden. */
    static Marks of(Tracking told) {
        return new Marks(
                new Layer(Mark.SUNK, told.wrecks()),
                new Layer(Mark.HIT, told.hits()),
                new Layer(Mark.RUMOUR, told.rumours()),
                new Layer(Mark.MISS, told.tried()),
                new Layer(Mark.WATER, told.water()));
    }

    /** Waters whose fleet the viewer may see. */
    static Marks of(Tracking told, Fleet fleet) {
        Fleet sunk = new Fleet(
                fleet.ships().stream().filter(ship -> ship.isSunk(told.tried())).toList());
        return new Marks(
                new Layer(Mark.SUNK, sunk.cells()),
                new Layer(Mark.HIT, fleet.cells().within(told.tried())),
                new Layer(Mark.SHIP, fleet.cells()),
                new Layer(Mark.MISS, told.tried()),
                new Layer(Mark.WATER, told.water()));
    }

    public Mark at(Cell cell) {
        return layers.stream()
                .filter(layer -> layer.cells().contains(cell))
                .map(Layer::mark)
                .findFirst()
                .orElse(Mark.UNTRIED);
    }
}

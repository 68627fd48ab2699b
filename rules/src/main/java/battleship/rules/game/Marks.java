package battleship.rules.game;

import battleship.rules.Cell;
import battleship.rules.Fleet;

/** The marks on one fleet's waters. Each covers those before it. */
public final class Marks {
    private final Layers<Mark> layers;

    private Marks(Layers<Mark> layers) {
        this.layers = layers;
    }

    /** Waters whose fleet is hidden. */
    static Marks of(Tracking told) {
        return new Marks(Layers.on(Mark.UNTRIED)
                .cover(told.provenEmpty(), Mark.WATER)
                .cover(told.tried(), Mark.MISS)
                .cover(told.unsure(), Mark.UNSURE)
                .cover(told.rumours(), Mark.RUMOUR)
                .cover(told.hits(), Mark.HIT)
                .cover(told.wrecks(), Mark.SUNK));
    }

    /** Waters whose fleet the viewer may see. */
    static Marks of(Tracking told, Fleet fleet) {
        Fleet sunk = new Fleet(
                fleet.ships().stream().filter(ship -> ship.isSunk(told.tried())).toList());
        return new Marks(Layers.on(Mark.UNTRIED)
                .cover(told.provenEmpty(), Mark.WATER)
                .cover(told.tried(), Mark.MISS)
                .cover(fleet.cells(), Mark.SHIP)
                .cover(fleet.cells().within(told.tried()), Mark.HIT)
                .cover(sunk.cells(), Mark.SUNK));
    }

    public Mark at(Cell cell) {
        return layers.at(cell);
    }
}

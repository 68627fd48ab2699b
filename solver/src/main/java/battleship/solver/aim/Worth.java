package battleship.solver.aim;

import battleship.solver.geometry.Footprint;

/** What uses of weapons would do in one position. It lasts until the next answer. */
public interface Worth {
    /** In shots: the best plain shot is worth 1, and a use that can tell nothing 0. */
    double of(Footprint aim);
}

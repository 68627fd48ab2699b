package battleship.rules.placing;

import battleship.rules.Fleet;
import battleship.rules.Verdict;

/** Places the ships that are still waiting, at random. */
@FunctionalInterface
public interface RandomPlacer {
    Verdict<Fleet> complete(Dock dock);
}

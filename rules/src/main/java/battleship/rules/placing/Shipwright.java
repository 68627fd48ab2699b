package battleship.rules.placing;

import battleship.rules.Fleet;
import battleship.rules.Verdict;

/** Places the ships that are still waiting, at random. */
@FunctionalInterface
public interface Shipwright {
    Verdict<Fleet> complete(Dock dock);
}

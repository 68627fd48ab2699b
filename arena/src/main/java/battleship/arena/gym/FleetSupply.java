package battleship.arena.gym;

import battleship.arena.FleetSource;
import battleship.formats.input.BadInput;
import battleship.rules.Fleet;
import battleship.rules.Rules;
import battleship.rules.placing.Dock;
import battleship.rules.text.Text;
import battleship.solver.placing.Layouts;
import battleship.solver.play.Level;
import battleship.solver.play.Strategy;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** Who hides the fleets that an agent hunts, or that it takes into a duel. */
final class FleetSupply {
    private FleetSupply() {}

    /** From a source of randomness, it makes an endless supply of fleets. */
    static Function<RandomGenerator, Supplier<Fleet>> named(String name, Rules rules) {
        Dock dock = Dock.empty(rules);
        Optional<Layouts> drawn = FleetSource.drawn(name, rules);
        if (drawn.isPresent()) {
            return random -> () -> drawn.get().next(random).orElseThrow();
        }
        Level level = Level.named(name)
                .orElseThrow(() -> new BadInput("The fleets are uniform, edge-loving, never-touching or a level's ("
                        + Level.names() + "), not " + Text.quote(name) + "."));
        return random -> {
            Strategy strategy = new Strategy(level, random);
            return () -> strategy.place(dock).orElseThrow();
        };
    }
}

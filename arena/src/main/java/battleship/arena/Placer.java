package battleship.arena;

import battleship.arena.roster.Entry;
import battleship.bots.Bot;
import battleship.bots.Forfeit;
import battleship.bots.Protocol;
import battleship.rules.Fleet;
import battleship.rules.Rules;
import battleship.rules.Spacing;
import battleship.rules.placing.Dock;
import battleship.rules.presentation.Outcome;
import battleship.solver.placing.Layouts;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import java.util.random.RandomGenerator;

/** Who hides the fleets of one block of a hunt. */
interface Placer extends AutoCloseable {
    String UNIFORM = "uniform";

    /** A fleet, unless the placer has forfeited this game. */
    Optional<Fleet> place(long game);

    @Override
    default void close() {}

    /** Makes a placer from each block's seed. */
    static LongFunction<Placer> named(String name, Plan plan) {
        Rules rules = plan.rules();
        return switch (name) {
            case UNIFORM -> drawing(new Layouts(Dock.empty(rules)));
            case "edge-loving" -> drawing(Layouts.edgeLoving(rules));
            case "never-touching" -> drawing(new Layouts(Dock.empty(rules.with(Spacing.APART))));
            default -> seed -> asking(new Entrant(plan, Entry.of(name), seed), rules);
        };
    }

    /** A game that ends as soon as the bot has placed. */
    static Fleet fleetOf(Bot bot, Rules rules) {
        bot.begin(rules);
        Fleet fleet = Forfeit.unlessLegal(
                bot,
                Dock.empty(Protocol.labelled(rules))
                        .placeAll(bot.place().ships())
                        .then(Dock::launch));
        bot.end(Outcome.DRAW);
        return fleet;
    }

    private static LongFunction<Placer> drawing(Layouts layouts) {
        return seed -> {
            RandomGenerator random = new SplittableRandom(seed);
            return game -> Optional.of(layouts.next(random).orElseThrow());
        };
    }

    /** The bot hears no shots, so that its fleets favour none of the hunters. */
    private static Placer asking(Entrant entrant, Rules rules) {
        return new Placer() {
            @Override
            public Optional<Fleet> place(long game) {
                try {
                    entrant.wake(game);
                    entrant.meet("hunt");
                    return Optional.of(fleetOf(entrant.bot, rules));
                } catch (Forfeit forfeit) {
                    entrant.forfeit(forfeit);
                    return Optional.empty();
                }
            }

            @Override
            public void close() {
                entrant.close();
            }
        };
    }
}

package battleship.arena;

import battleship.arena.roster.Entry;
import battleship.bots.Bot;
import battleship.bots.Forfeit;
import battleship.bots.Protocol;
import battleship.formats.input.BadInput;
import battleship.rules.Fleet;
import battleship.rules.Rules;
import battleship.rules.placing.Dock;
import battleship.rules.presentation.Outcome;
import battleship.solver.placing.Layouts;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import java.util.random.RandomGenerator;

/** Who hides the fleets of one block of a hunt. */
interface Placer extends AutoCloseable {
    /** A fleet, unless the placer has forfeited this game. */
    Optional<Fleet> place(long game);

    @Override
    default void close() {}

    /** Makes a placer from each block's seed. */
    static LongFunction<Placer> of(FleetSource source, Plan plan) {
        List<Fleet> listed = source.listed();
        if (!listed.isEmpty()) {
            return seed -> game -> Optional.of(listed.get((int) ((game - 1) % listed.size())));
        }
        return FleetSource.drawn(source.name(), plan.rules())
                .map(Placer::drawing)
                .orElse(seed -> asking(new Entrant(plan, Entry.of(source.name()), seed), plan.rules()));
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
                } catch (BadInput unfit) {
                    throw new BadInput(
                            "--fleets takes a file of fleets, uniform, edge-loving, never-touching or a bot. "
                                    + unfit.sentence().english());
                }
            }

            @Override
            public void close() {
                entrant.close();
            }
        };
    }
}

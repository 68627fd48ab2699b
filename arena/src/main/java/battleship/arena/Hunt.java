package battleship.arena;

import battleship.arena.results.BotResult;
import battleship.arena.results.Results;
import battleship.bots.Forfeit;
import battleship.rules.Cell;
import battleship.rules.Fleet;
import battleship.rules.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;

/** Each bot sinks the same fleets. A block of them is one opponent, met by a fresh instance of each bot. */
public final class Hunt extends Tournament {
    static final int BLOCK = 100;

    private final String placerName;
    private final LongFunction<Placer> placers;

    public Hunt(Plan plan, Optional<String> placer) {
        super(plan, new Results(Results.Kind.HUNT, plan.rules(), plan.seed(), plan.bots()));
        placerName = Text.shortened(placer.orElse(Placer.UNIFORM));
        placers = Placer.named(placer.orElse(Placer.UNIFORM), plan);
    }

    @Override
    public long games() {
        return plan.games();
    }

    @Override
    long parts() {
        return (games() + BLOCK - 1) / BLOCK;
    }

    @Override
    void play(long block) {
        long first = block * BLOCK + 1;
        long last = plan.lastToPlay(first, Math.min(games(), first + BLOCK - 1));
        HuntReferee referee = new HuntReferee(plan.rules());
        List<Entrant> hunters = new ArrayList<>();
        try (Placer placer = placers.apply(plan.seed(block, -1))) {
            for (String bot : plan.bots()) {
                hunters.add(new Entrant(plan, bot, plan.seed(block, hunters.size())));
            }
            for (long game = first; game <= last && !isStopped(); game++) {
                Optional<Fleet> fleet = placer.place(game);
                if (fleet.isPresent()) {
                    List<BotResult> botResults = new ArrayList<>();
                    for (Entrant hunter : hunters) {
                        botResults.add(hunt(hunter, botResults.size(), game, fleet.get(), referee));
                    }
                    if (plan.counts(game) && !isStopped()) {
                        results.addHunt(fleet.get(), botResults);
                    }
                }
                plan.observer().played();
            }
        } finally {
            hunters.forEach(Entrant::close);
        }
    }

    private BotResult hunt(Entrant hunter, int index, long game, Fleet fleet, HuntReferee referee) {
        try {
            hunter.wake(game);
            hunter.meet(placerName);
            long start = System.nanoTime();
            List<Cell> fired = referee.hunt(hunter.bot, fleet);
            return new BotResult(
                    index,
                    hunter.name(),
                    BotResult.End.SANK_THE_FLEET,
                    Optional.empty(),
                    Fleet.NONE,
                    fired,
                    System.nanoTime() - start);
        } catch (Forfeit forfeit) {
            hunter.forfeit(forfeit);
            return new BotResult(
                    index, hunter.name(), BotResult.End.LOST, Optional.of(forfeit.kind()), Fleet.NONE, List.of(), 0);
        }
    }
}

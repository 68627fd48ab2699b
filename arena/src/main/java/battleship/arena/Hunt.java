package battleship.arena;

import battleship.arena.results.BotResult;
import battleship.arena.results.Results;
import battleship.arena.results.Totals;
import battleship.bots.Forfeit;
import battleship.formats.input.BadInput;
import battleship.formats.record.RecordLines;
import battleship.rules.Cell;
import battleship.rules.Contest;
import battleship.rules.Fleet;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Turn;
import battleship.rules.game.Move;
import battleship.rules.game.Setup;
import battleship.rules.text.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongFunction;

/** Each bot sinks the same fleets. A block of them is one opponent, met by a fresh instance of each bot. */
public final class Hunt extends Competition {
    static final int BLOCK = 100;

    private final String placerName;
    private final LongFunction<Placer> placers;

    public Hunt(Plan plan, Optional<String> placer) {
        super(plan);
        if (plan.playing().isEmpty()) {
            throw new BadInput("A hunt needs a bot that plays.");
        }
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
    Results.Terms terms() {
        return new Results.Terms(Results.Kind.HUNT, plan.rules(), Optional.empty(), plan.seed(), Optional.empty());
    }

    @Override
    void play(long block, Totals totals) {
        long first = block * BLOCK + 1;
        long last = plan.lastToPlay(first, Math.min(games(), first + BLOCK - 1));
        HuntReferee referee = new HuntReferee(plan.rules());
        Map<Integer, Entrant> hunters = new TreeMap<>();
        try (Placer placer = placers.apply(plan.seed(block, -1))) {
            for (int bot : plan.playing()) {
                hunters.put(bot, new Entrant(plan, plan.entries().get(bot), plan.seed(block, bot)));
            }
            for (long game = first; game <= last && !isStopped(); game++) {
                Optional<Fleet> fleet = placer.place(game);
                if (fleet.isPresent()) {
                    play(game, fleet.get(), hunters, referee, totals);
                }
                plan.observer().played();
            }
        } finally {
            hunters.values().forEach(Entrant::close);
        }
    }

    private void play(long game, Fleet fleet, Map<Integer, Entrant> hunters, HuntReferee referee, Totals totals) {
        List<BotResult> botResults = new ArrayList<>();
        hunters.forEach((bot, hunter) -> botResults.add(hunt(hunter, bot, game, fleet, referee)));
        if (plan.counts(game) && !isStopped()) {
            totals.addHunted(fleet);
            totals.addGame(game, botResults, bot -> () -> record(bot, fleet));
        }
    }

    /** A forfeit costs a shot at every cell, so that a bot gains nothing by giving up on a hard fleet. */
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
                    fired.size(),
                    0,
                    List.of(),
                    fired,
                    System.nanoTime() - start);
        } catch (Forfeit forfeit) {
            Optional<BotResult.Fault> fault = Optional.of(hunter.forfeit(forfeit));
            int cells = plan.rules().board().cells().size();
            return new BotResult(index, hunter.name(), BotResult.End.LOST, fault, cells, 0, List.of(), List.of(), 0);
        }
    }

    /** A hunt as a solo game, a shot at a time. It leaves out what a last volley fired after the last ship sank. */
    private String record(BotResult bot, Fleet fleet) {
        Rules solo = plan.rules().with(Contest.SOLO).with(Turn.ONE_SHOT);
        Setup setup = TableFormat.seated(TableFormat.ALONE.setup(solo), List.of(bot.name()));
        List<Move> moves = new ArrayList<>(List.of(new Move.Place(Seat.NOBODY, fleet)));
        Set<Cell> intact = new HashSet<>(fleet.cells().stream().toList());
        for (int shot = 0; !intact.isEmpty(); shot++) {
            moves.add(new Move.Fire(
                    Seat.FIRST, Optional.empty(), List.of(bot.fired().get(shot))));
            intact.remove(bot.fired().get(shot));
        }
        return RecordLines.of(setup, moves);
    }
}

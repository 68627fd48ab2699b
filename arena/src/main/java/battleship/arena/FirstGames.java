package battleship.arena;

import battleship.bots.Bot;
import battleship.bots.Forfeit;
import battleship.rules.Cell;
import battleship.rules.Fleet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToIntBiFunction;
import java.util.random.RandomGenerator;

/** Asks one bot for games in each of which it meets a new opponent. Any number of threads gives the same games. */
public final class FirstGames {
    /** The games of one instance of the bot. */
    private static final int BLOCK = 25;

    private final Plan plan;
    private final int threads;
    private volatile String name = "";
    private long blocks;

    /** A forfeit, for one, leaves nothing sound to measure. */
    public static final class Stopped extends RuntimeException {
        private Stopped(String message) {
            super(message);
        }
    }

    public FirstGames(Plan plan, int threads) {
        this.plan = plan;
        this.threads = threads;
    }

    public String name() {
        return name;
    }

    public List<Fleet> fleets(int count) {
        return ask(Collections.nCopies(count, plan.rules()), Placer::fleetOf);
    }

    /** By fleet: the cells that it fired at. */
    public List<List<Cell>> hunt(List<Fleet> fleets) {
        return ask(
                fleets,
                (bot, fleet) -> new HuntReferee(plan.rules()).hunt(bot, fleet).fired());
    }

    /** By fleet: the shots that a seeker needs. */
    public double[] seek(List<Fleet> fleets, ToIntBiFunction<Fleet, RandomGenerator> seeker) {
        return inBlocks(fleets, (block, seed) -> {
                    RandomGenerator random = new SplittableRandom(seed);
                    return each(block, fleet -> seeker.applyAsInt(fleet, random));
                })
                .stream()
                .mapToDouble(shots -> shots)
                .toArray();
    }

    private <T, R> List<R> ask(List<T> games, BiFunction<Bot, T, R> play) {
        return inBlocks(games, (block, seed) -> {
            Entrant entrant = new Entrant(plan, plan.entries().get(0), seed);
            try {
                entrant.wake(1);
                name = entrant.name();
                RandomGenerator strangers = new SplittableRandom(seed);
                return each(block, game -> {
                    entrant.bot.meet("stranger " + Long.toHexString(strangers.nextLong()));
                    return play.apply(entrant.bot, game);
                });
            } catch (Forfeit forfeit) {
                throw new Stopped(
                        entrant.name() + " forfeits by " + forfeit.dismissBot().full());
            } finally {
                entrant.close();
            }
        });
    }

    private <T, R> List<R> each(List<T> games, Function<T, R> play) {
        List<R> results = new ArrayList<>();
        for (T game : games) {
            results.add(play.apply(game));
            plan.observer().played();
        }
        return results;
    }

    private <T, R> List<R> inBlocks(List<T> games, BiFunction<List<T>, Long, List<R>> play) {
        int count = (games.size() + BLOCK - 1) / BLOCK;
        long firstBlock = blocks;
        blocks += count;
        Map<Long, List<R>> parts = new ConcurrentSkipListMap<>();
        try {
            new Workers().run(threads, count, block -> {
                int first = (int) block * BLOCK;
                List<T> part = games.subList(first, Math.min(games.size(), first + BLOCK));
                parts.put(block, play.apply(part, plan.seed(firstBlock + block, 0)));
            });
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new Stopped("The study was interrupted.");
        }
        return parts.values().stream().flatMap(List::stream).toList();
    }
}

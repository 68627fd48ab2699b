package battleship.arena;

import battleship.arena.roster.Entry;
import battleship.bots.Bot;
import battleship.bots.Forfeit;
import battleship.rules.Cell;
import battleship.rules.Fleet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToIntBiFunction;
import java.util.random.RandomGenerator;

/** Asks one bot for games in each of which it meets a new opponent. Any number of threads gives the same games. */
public final class FirstGames implements AutoCloseable {
    /** The games that go to one instance of the bot together. */
    private static final int BLOCK = 25;

    /** A program may take seconds to start, so this many instances of it take the blocks in turn. A level is made for each. */
    private static final int INSTANCES = 8;

    private final Plan plan;
    private final int threads;
    private final Map<Long, Entrant> running = new ConcurrentHashMap<>();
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
        return inBlocks(fleets, Integer.MAX_VALUE, (block, number) -> {
                    RandomGenerator random = new SplittableRandom(plan.seed(number, 0));
                    return each(block, fleet -> seeker.applyAsInt(fleet, random));
                })
                .stream()
                .mapToDouble(shots -> shots)
                .toArray();
    }

    @Override
    public void close() {
        running.values().forEach(Entrant::close);
    }

    private <T, R> List<R> ask(List<T> games, BiFunction<Bot, T, R> play) {
        Entry entry = plan.entries().get(0);
        return inBlocks(games, entry.isOwnCommand() ? INSTANCES : Integer.MAX_VALUE, (block, number) -> {
            long seed = plan.seed(number, 0);
            Entrant entrant = entry.isOwnCommand()
                    ? running.computeIfAbsent(number % INSTANCES, first -> new Entrant(plan, entry, seed))
                    : new Entrant(plan, entry, seed);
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

    /** Blocks whose numbers differ by a multiple of the lanes are played in order, by one thread. */
    private <T, R> List<R> inBlocks(List<T> games, int lanes, BiFunction<List<T>, Long, List<R>> play) {
        int count = (games.size() + BLOCK - 1) / BLOCK;
        long firstBlock = blocks;
        blocks += count;
        Map<Long, List<R>> parts = new ConcurrentSkipListMap<>();
        Workers workers = new Workers();
        try {
            workers.run(threads, Math.min(lanes, count), lane -> {
                for (long block = lane; block < count && !workers.isStopped(); block += lanes) {
                    int first = (int) block * BLOCK;
                    List<T> part = games.subList(first, Math.min(games.size(), first + BLOCK));
                    parts.put(block, play.apply(part, firstBlock + block));
                }
            });
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new Stopped("The study was interrupted.");
        }
        return parts.values().stream().flatMap(List::stream).toList();
    }
}

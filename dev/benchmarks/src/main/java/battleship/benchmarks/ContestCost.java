package battleship.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import battleship.arena.Duel;
import battleship.arena.Plan;
import battleship.arena.TableFormat;
import battleship.arena.results.Results;
import battleship.arena.roster.Entry;
import battleship.bots.Launch;
import battleship.rules.Preset;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * What a round robin of 20 Python starters costs, beside the bots' own round trips: the lines of a recorded match, sent
 * again over bare pipes. Each of the arena's two threads replays it after every few matches, so both share any noise.
 */
public final class ContestCost {
    private static final int BOTS = 20;
    private static final int GAMES = 100;
    private static final int MATCHES_PER_REPLAY = 5;

    private final String bot;
    private final String[] seeds = {"", ""};
    private final List<Question> script = new ArrayList<>();
    private final List<Double> ratios = Collections.synchronizedList(new ArrayList<>());
    private final Sample bareSeconds = new Sample();
    private final AtomicInteger matches = new AtomicInteger();
    private final Map<Thread, Stretch> stretches = new ConcurrentHashMap<>();

    /** What one of the two bots was sent before one answer. */
    private record Question(int side, String lines) {}

    /** A thread's matches since its last replay. */
    private record Stretch(long start, int matches) {}

    private ContestCost(String bot) {
        this.bot = bot;
    }

    /** The argument is the Python to use. */
    public static void main(String[] arguments) throws InterruptedException {
        new ContestCost((arguments.length > 0 ? arguments[0] : "python3") + " bots/starter.py").measure();
    }

    private void measure() throws InterruptedException {
        long shotsInScript = recordAMatch();
        Duel contest = duel(Collections.nCopies(BOTS, bot), Optional.empty());
        long start = System.nanoTime();
        contest.run(2, () -> afterAMatch(start));
        double shotsInAMatch = (double) shots(contest) / matches.get();
        Sample ratio = new Sample();
        ratios.forEach(each -> ratio.add(each * shotsInScript / shotsInAMatch));
        System.out.println("A match's round trips take " + bareSeconds.text(2) + " s; the arena takes " + ratio.text(2)
                + " times that, with starting its bots");
    }

    private void afterAMatch(long startOfContest) {
        Stretch before = stretches.getOrDefault(Thread.currentThread(), new Stretch(startOfContest, 0));
        Stretch stretch = new Stretch(before.start(), before.matches() + 1);
        if (stretch.matches() == MATCHES_PER_REPLAY) {
            double arena = (double) (System.nanoTime() - stretch.start()) / MATCHES_PER_REPLAY;
            long bare = replay();
            ratios.add(arena / bare);
            bareSeconds.add(bare / 1e9);
            stretch = new Stretch(System.nanoTime(), 0);
        }
        stretches.put(Thread.currentThread(), stretch);
        int games = matches.incrementAndGet() * GAMES;
        if (games % 6000 == 0) {
            MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
            memory.gc();
            System.out.printf(
                    Locale.ROOT,
                    "%d games: %.1f MB%n",
                    games,
                    memory.getHeapMemoryUsage().getUsed() / 1e6);
        }
    }

    /** Each bot says its seed, with which it will give the same answers again. It gives the match's shots. */
    private long recordAMatch() throws InterruptedException {
        Queue<String> heard = new ConcurrentLinkedQueue<>();
        Duel match = duel(Collections.nCopies(2, "echo $BATTLESHIP_SEED >&2; " + bot), Optional.of(heard::add));
        match.run(1, () -> {});
        String[] unsent = {"", ""};
        for (String line = heard.poll(); line != null; line = heard.poll()) {
            String[] parts = line.split(" ", 3);
            int side = Integer.parseInt(parts[0]);
            switch (parts[1]) {
                case "!" -> seeds[side] = parts[2];
                case ">" -> unsent[side] += parts[2] + "\n";
                case "<" -> {
                    script.add(new Question(side, unsent[side]));
                    unsent[side] = "";
                }
                default -> {}
            }
        }
        return shots(match);
    }

    /** Gives the nanoseconds that it took once both bots were ready. */
    private long replay() {
        try {
            List<Process> bots = new ArrayList<>();
            for (String seed : seeds) {
                ProcessBuilder builder = new ProcessBuilder("sh", "-c", bot);
                builder.environment().put("BATTLESHIP_SEED", seed);
                bots.add(builder.start());
            }
            long start = 0;
            int asked = 0;
            for (Question question : script) {
                Process process = bots.get(question.side());
                process.getOutputStream().write(question.lines().getBytes(UTF_8));
                process.getOutputStream().flush();
                requireNonNull(process.inputReader(UTF_8).readLine(), "an answer");
                start = ++asked == bots.size() ? System.nanoTime() : start;
            }
            long taken = System.nanoTime() - start;
            for (Process process : bots) {
                process.getOutputStream().close();
                process.onExit().join();
            }
            return taken;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static long shots(Duel duel) {
        Results results = duel.results();
        return results.ranking().stream()
                .mapToLong(rank -> results.score(rank.bot()).moves())
                .sum();
    }

    /** Each bot is named for its place. */
    private static Duel duel(List<String> commands, Optional<Consumer<String>> transcript) {
        List<Entry> entries = IntStream.range(0, commands.size())
                .mapToObj(at -> new Entry(Optional.of(Integer.toString(at)), commands.get(at), Optional.empty()))
                .toList();
        Launch launch = Launch.plain(Duration.ofSeconds(10));
        return new Duel(
                new Plan(
                        entries,
                        Preset.CLASSIC.rules(),
                        TableFormat.PAIR,
                        GAMES,
                        1,
                        launch,
                        0,
                        new NoForfeits(transcript)),
                Optional.empty());
    }
}

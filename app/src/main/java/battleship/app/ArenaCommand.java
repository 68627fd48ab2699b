package battleship.app;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import battleship.arena.Duel;
import battleship.arena.Hunt;
import battleship.arena.Plan;
import battleship.arena.Tournament;
import battleship.formats.Shell;
import battleship.formats.input.BadInput;
import battleship.formats.json.Json;
import battleship.rules.Rules;
import battleship.solver.FleetGenerator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Measure bots. They run unsandboxed, with your rights.",
            "hunt: each bot sinks the same fleets. duel: a round robin. check: test one bot against the protocol."
        })
final class ArenaCommand implements Callable<Integer> {
    enum Mode {
        HUNT,
        DUEL,
        CHECK
    }

    private final Io io;

    @Parameters(index = "0", paramLabel = "hunt|duel|check", description = "What to run.")
    private Mode mode = Mode.HUNT;

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "BOT", description = "A level, or a quoted command line.")
    private List<String> bots = new ArrayList<>();

    @Option(names = "--rules", paramLabel = "R", description = CommonOptions.RULES_HELP)
    private String rules = "classic";

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "Fleets in a hunt (default: 1000), or games of each pair in a duel (100).")
    private @Nullable Integer games;

    @Option(names = "--seed", paramLabel = "N", description = CommonOptions.SEED_HELP)
    private @Nullable Long seed;

    @Option(
            names = "--move-time",
            paramLabel = "MS",
            description = "An external bot's time for each answer. Default: 1000.")
    private int moveTime = 1000;

    @Option(
            names = "--fleets",
            paramLabel = "PLACER",
            description = "Who hides a hunt's fleets: uniform (default), edge-loving, never-touching or a BOT.")
    private @Nullable String fleets;

    @Option(names = "--save", paramLabel = "DIR", description = "Keep a record of each game of a duel.")
    private @Nullable Path save;

    @Option(names = "--json", description = "Print the results as JSON.")
    private boolean json;

    @Option(names = "--report", paramLabel = "FILE", description = "Also write the results as an HTML page.")
    private @Nullable Path report;

    @Option(names = "--verbose", description = "Show the conversation with each bot, and its standard error.")
    private boolean verbose;

    @Option(names = "--only", paramLabel = "N", description = "Count and show just this game of a seeded run.")
    private long only;

    @Option(names = "--threads", paramLabel = "N", description = "Default: one for each core.")
    private int threads = Runtime.getRuntime().availableProcessors();

    ArenaCommand(Io io) {
        this.io = io;
    }

    @Override
    public Integer call() throws InterruptedException {
        Rules chosen = CommonOptions.rules(rules);
        FleetGenerator.of(chosen).next(new SplittableRandom(0)).orElseThrow();
        int count = requireNonNullElse(games, mode == Mode.HUNT ? 1000 : 100);
        long chosenSeed = requireNonNullElse(seed, (long) new SecureRandom().nextInt(Integer.MAX_VALUE));
        validate(count);
        ArenaWatch watch = new ArenaWatch(io, verbose, again(count, chosenSeed));
        Plan plan = new Plan(bots, chosen, count, chosenSeed, Duration.ofMillis(moveTime), only, watch);
        if (mode == Mode.CHECK) {
            return new CheckRun(io, json).run(plan);
        }
        Tournament tournament = mode == Mode.HUNT
                ? new Hunt(plan, Optional.ofNullable(fleets))
                : new Duel(plan, Optional.ofNullable(save));
        prepareFiles();
        return new ArenaRun(io, tournament, watch, json, Optional.ofNullable(report)).run(verbose ? 1 : threads);
    }

    private void validate(int count) {
        CommonOptions.atLeastOne("--games", count);
        CommonOptions.atLeastOne("--move-time", moveTime);
        CommonOptions.atLeastOne("--threads", threads);
        CommonOptions.atLeastOne("--only", only == 0 ? 1 : only);
        if (fleets != null && mode != Mode.HUNT) {
            throw new BadInput("--fleets is for a hunt. In a duel the bots place their own.");
        }
        if (save != null && mode != Mode.DUEL) {
            throw new BadInput("--save is for a duel.");
        }
        if (mode == Mode.CHECK && (bots.size() > 1 || report != null)) {
            throw new BadInput("A check takes one bot, and makes no report. Put a command line in quotation marks.");
        }
        if (bots.stream().anyMatch(String::isBlank)) {
            throw new BadInput("A bot is a level or a command line, not an empty argument.");
        }
    }

    /** A long run must not end in a file that could never have been written. */
    private void prepareFiles() {
        if (save != null) {
            try {
                Files.createDirectories(save);
            } catch (IOException failure) {
                throw new BadInput(BadInput.describe(failure) + ".").in(save);
            }
        }
        if (report != null) {
            Path folder = report.toAbsolutePath().getParent();
            if (folder == null
                    || Files.isDirectory(report)
                    || !Files.isDirectory(folder)
                    || !Files.isWritable(Files.exists(report) ? report : folder)) {
                throw new BadInput("The report cannot be written there.").in(report);
            }
        }
    }

    /** This run's command line, with the seed that it drew. */
    private String again(int count, long chosenSeed) {
        List<String> words = new ArrayList<>(List.of("battleship", "arena", Json.word(mode)));
        words.addAll(bots);
        words.addAll(List.of(
                "--rules", rules, "--games", "" + count, "--seed", "" + chosenSeed, "--move-time", "" + moveTime));
        if (fleets != null) {
            words.addAll(List.of("--fleets", fleets));
        }
        return words.stream().map(Shell::quote).collect(joining(" "));
    }
}

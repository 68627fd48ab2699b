package battleship.app.arena;

import static battleship.app.options.CommonOptions.require;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;
import static java.util.stream.Collectors.joining;

import battleship.app.options.BotOptions;
import battleship.app.options.CommonOptions;
import battleship.arena.BotCheck;
import battleship.arena.Competition;
import battleship.arena.Plan;
import battleship.arena.SavedRun;
import battleship.arena.TableFormat;
import battleship.arena.roster.Entry;
import battleship.arena.roster.Roster;
import battleship.bots.Launch;
import battleship.bots.Seeds;
import battleship.formats.Shell;
import battleship.rules.Rules;
import battleship.solver.FleetGenerator;
import battleship.solver.play.Level;
import battleship.terminal.Interrupt;
import battleship.terminal.Io;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** What every mode of the arena takes, and the plan that comes of it. */
abstract class Mode implements Callable<Integer> {
    final Io io;

    @Spec
    private @Nullable CommandSpec spec;

    @Parameters(paramLabel = "BOT", description = "A level, or a quoted command line.")
    List<String> bots = new ArrayList<>();

    @Option(
            names = "--roster",
            paramLabel = "FILE|DIR",
            description = "Entrants: a file with NAME = COMMAND on each line, or a folder of submissions.")
    @Nullable
    Path roster;

    @Option(names = "--no-sandbox", description = "Run a roster's programs with your rights.")
    private boolean unconfined;

    @Option(names = "--rules", paramLabel = "R", description = CommonOptions.RULES_HELP)
    private String rules = "classic";

    @Option(names = "--games", paramLabel = "N", description = "How many games, as described above.")
    private @Nullable Integer games;

    @Option(names = "--seed", paramLabel = "N", description = CommonOptions.SEED_HELP)
    private @Nullable Long seed;

    @Mixin
    private BotOptions botOptions = new BotOptions();

    @Option(names = "--json", description = "Print the results as JSON.")
    boolean json;

    @Option(names = "--verbose", description = "Show the conversation with each bot, and its standard error.")
    private boolean verbose;

    @Option(names = "--only", paramLabel = "N", description = "Count and show just this game of a seeded run.")
    long only;

    @Option(names = "--threads", paramLabel = "N", description = "Default: one for each core.")
    private int threads = Runtime.getRuntime().availableProcessors();

    /** A run that is ready to start, or to go on from the earlier one. */
    record Ready(Plan plan, ArenaWatch watch, ArenaSavedRuns savedRuns, Optional<SavedRun> earlier) {}

    Mode(Io io) {
        this.io = io;
    }

    abstract int usualGames();

    abstract TableFormat format(Rules chosen);

    /** Reads any file of the mode's own, once the rules are known. */
    void read(Rules chosen) {}

    /** Those of the mode's own that decide its games: the table's, and who hides the fleets. */
    TableOptions table() {
        return new TableOptions();
    }

    Optional<String> hider() {
        return Optional.empty();
    }

    Ready prepare(boolean resume) {
        Rules chosen = CommonOptions.rules(rules);
        FleetGenerator.of(chosen).next(new SplittableRandom(0)).orElseThrow();
        read(chosen);
        TableFormat format = format(chosen);
        CommonOptions.atLeastOne("--games", games());
        CommonOptions.atLeastOne("--threads", threads);
        CommonOptions.atLeastOne("--only", only == 0 ? 1 : only);
        require(!resume || only == 0, "--resume is for a whole hunt or duel.");
        List<Entry> entries = entries();
        List<String> commands = Stream.concat(entries.stream().map(Entry::command), hider().stream())
                .toList();
        Launch launch = botOptions.launch(commands, format.protocol(chosen));
        ArenaSavedRuns savedRuns = new ArenaSavedRuns(io, commandLine(), chosen, entries, only == 0);
        Optional<SavedRun> earlier = resume ? Optional.of(savedRuns.latest(seed)) : Optional.empty();
        long drawn = earlier.map(SavedRun::seed).orElseGet(() -> requireNonNullElseGet(seed, Seeds::unguessable));
        String again = commandLine() + (unconfined ? " --no-sandbox" : "") + " --seed " + drawn;
        ArenaWatch watch = new ArenaWatch(io, verbose, again);
        return new Ready(
                new Plan(entries, chosen, format, games(), drawn, launch, only, watch), watch, savedRuns, earlier);
    }

    /** A roster's entrants are first checked, unless an earlier run did that. */
    int play(Ready ready, Outputs outputs, Function<Plan, Competition> kind) throws InterruptedException {
        outputs.prepare();
        Plan plan = ready.plan();
        if (roster != null) {
            plan = plan.with(
                    ready.earlier().isPresent() ? ready.earlier().get().checked(plan.entries()) : admit(ready));
            plan.entries().forEach(ready.watch()::mentionIfSetAside);
        }
        Competition competition = kind.apply(plan);
        ready.earlier().ifPresent(competition::resume);
        outputs.attachTo(competition);
        return new ArenaRun(io, competition, ready, json, outputs.report()).run(threads());
    }

    int threads() {
        return verbose ? 1 : threads;
    }

    private List<Entry> entries() {
        List<Entry> entries = new ArrayList<>(roster == null ? List.of() : Roster.read(roster));
        require(!unconfined || !botOptions.isSandboxed(), "--no-sandbox goes with neither --sandbox nor --memory.");
        if (!unconfined
                && entries.stream()
                        .anyMatch(entry -> Level.named(entry.command()).isEmpty())) {
            botOptions.useTheSandbox();
        }
        require(bots.stream().noneMatch(String::isBlank), "A bot is a level or a command line, not an empty argument.");
        bots.forEach(bot -> entries.add(Entry.of(bot)));
        require(!entries.isEmpty(), "Name a BOT, or give a --roster.");
        return entries;
    }

    private List<Entry> admit(Ready ready) throws InterruptedException {
        Interrupt interrupt = Interrupt.runs(ready.watch()::stopTheBots);
        try (interrupt) {
            ready.watch().start("Checks", checked -> ready.plan().playing().size());
            return BotCheck.admit(ready.plan(), threads());
        } finally {
            ready.watch().endStage();
        }
    }

    private int games() {
        return requireNonNullElseGet(games, this::usualGames);
    }

    /** All that decides this run's games, but for the seed. A saved run is found by it, so its order stays. */
    private String commandLine() {
        List<String> words = new ArrayList<>(
                List.of("battleship", "arena", requireNonNull(spec).name()));
        words.addAll(bots);
        if (roster != null) {
            words.addAll(List.of("--roster", roster.toString()));
        }
        words.addAll(List.of("--rules", rules));
        words.addAll(table().words(List.of("--games", Integer.toString(games()))));
        hider().ifPresent(placer -> words.addAll(List.of("--fleets", placer)));
        words.addAll(botOptions.words());
        return words.stream().map(Shell::quote).collect(joining(" "));
    }
}

package battleship.app.arena;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;
import static java.util.stream.Collectors.joining;

import battleship.app.options.BotOptions;
import battleship.app.options.CommonOptions;
import battleship.arena.Check;
import battleship.arena.Duel;
import battleship.arena.Hunt;
import battleship.arena.Plan;
import battleship.arena.SavedRun;
import battleship.arena.TableFormat;
import battleship.arena.Tournament;
import battleship.arena.exploit.Exploit;
import battleship.arena.results.SequentialTest;
import battleship.arena.roster.Entry;
import battleship.arena.roster.Roster;
import battleship.bots.Launch;
import battleship.bots.Processes;
import battleship.bots.Seeds;
import battleship.formats.Shell;
import battleship.formats.input.BadInput;
import battleship.formats.json.Json;
import battleship.rules.Contest;
import battleship.rules.Rules;
import battleship.rules.game.Attribution;
import battleship.rules.game.Seas;
import battleship.solver.FleetGenerator;
import battleship.solver.play.Level;
import battleship.terminal.Interrupt;
import battleship.terminal.Io;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Measure bots. A roster runs in the sandbox. Other bots run with your rights, unless you give --sandbox.",
            "hunt: each bot sinks the same fleets. duel: a round robin. check: test a bot against the protocol."
                    + " compare: play until it is clear whether the first of two bots is the better."
                    + " exploit: how a bot fares against an opponent who has studied it."
        })
public final class ArenaCommand implements Callable<Integer> {
    enum Mode {
        HUNT,
        DUEL,
        CHECK,
        COMPARE,
        EXPLOIT
    }

    private final Io io;

    @Parameters(index = "0", paramLabel = "hunt|duel|check|compare|exploit", description = "What to run.")
    private Mode mode = Mode.HUNT;

    @Parameters(index = "1..*", arity = "0..*", paramLabel = "BOT", description = "A level, or a quoted command line.")
    private List<String> bots = new ArrayList<>();

    @Option(
            names = "--roster",
            paramLabel = "FILE|DIR",
            description = "Entrants: a file with NAME = COMMAND on each line, or a folder of submissions.")
    private @Nullable Path roster;

    @Option(names = "--no-sandbox", description = "Run a roster's programs with your rights.")
    private boolean unconfined;

    @Option(names = "--rules", paramLabel = "R", description = CommonOptions.RULES_HELP)
    private String rules = "classic";

    @Option(names = "--seats", paramLabel = "N", description = "The players of each game, from 2 (default) to 8.")
    private @Nullable Integer seats;

    @Option(names = "--seas", paramLabel = "S", description = CommonOptions.SEAS_HELP)
    private @Nullable Seas seas;

    @Option(names = "--anonymous-hits", description = CommonOptions.ANONYMOUS_HELP)
    private boolean anonymous;

    @Option(
            names = "--games",
            paramLabel = "N",
            description =
                    "Fleets in a hunt (default: 1000), games of each table in a duel (100), the most to compare by (20000), or those that an exploit studies (6000).")
    private @Nullable Integer games;

    @Option(names = "--seed", paramLabel = "N", description = CommonOptions.SEED_HELP)
    private @Nullable Long seed;

    @Mixin
    private BotOptions botOptions = new BotOptions();

    @Option(
            names = "--fleets",
            paramLabel = "PLACER",
            description = "Who hides a hunt's fleets: uniform (default), edge-loving, never-touching or a BOT.")
    private @Nullable String fleets;

    @Option(names = "--margin", paramLabel = "ELO", description = "The gain that compare looks for. Default: 20.")
    private @Nullable Double margin;

    @Option(
            names = "--error-rate",
            paramLabel = "P",
            description = "The chance of each wrong answer from compare. Default: 0.05.")
    private @Nullable Double errorRate;

    @Option(names = "--save", paramLabel = "DIR", description = "Keep a record of each game of a duel.")
    private @Nullable Path save;

    @Option(names = "--json", description = "Print the results as JSON.")
    private boolean json;

    @Option(names = "--report", paramLabel = "FILE", description = "Also write the results as an HTML page.")
    private @Nullable Path report;

    @Option(names = "--resume", description = "Go on from where the same command was stopped.")
    private boolean resume;

    @Option(names = "--verbose", description = "Show the conversation with each bot, and its standard error.")
    private boolean verbose;

    @Option(names = "--only", paramLabel = "N", description = "Count and show just this game of a seeded run.")
    private long only;

    @Option(names = "--threads", paramLabel = "N", description = "Default: one for each core.")
    private int threads = Runtime.getRuntime().availableProcessors();

    public ArenaCommand(Io io) {
        this.io = io;
    }

    @Override
    public Integer call() throws InterruptedException {
        Rules chosen = CommonOptions.rules(rules);
        FleetGenerator.of(chosen).next(new SplittableRandom(0)).orElseThrow();
        List<Entry> entries = new ArrayList<>(roster == null ? List.of() : Roster.read(roster));
        require(!unconfined || !botOptions.isSandboxed(), "--no-sandbox goes with neither --sandbox nor --memory.");
        if (!unconfined
                && entries.stream()
                        .anyMatch(entry -> Level.named(entry.command()).isEmpty())) {
            botOptions.useTheSandbox();
        }
        bots.forEach(bot -> entries.add(Entry.of(bot)));
        validateOptions();
        validateEntries(entries);
        TableFormat format = format(chosen);
        List<String> commands = Stream.concat(entries.stream().map(Entry::command), Stream.ofNullable(fleets))
                .toList();
        Launch launch = botOptions.launch(commands, format.protocol(chosen));
        ArenaSavedRuns savedRuns = new ArenaSavedRuns(io, commandLine(), chosen, entries, only == 0);
        Optional<SavedRun> earlier = resume ? Optional.of(savedRuns.latest(seed)) : Optional.empty();
        long drawn = earlier.map(SavedRun::seed).orElseGet(() -> requireNonNullElseGet(seed, Seeds::unguessable));
        String again = commandLine() + (unconfined ? " --no-sandbox" : "") + " --seed " + drawn;
        ArenaWatch watch = new ArenaWatch(io, verbose, roster != null, again);
        Plan plan = new Plan(entries, chosen, format, games(), drawn, launch, only, watch);
        if (mode == Mode.CHECK) {
            return new CheckRun(io, json).run(plan);
        }
        prepareFiles();
        if (mode == Mode.EXPLOIT) {
            return new ArenaExploit(io, watch, json, Optional.ofNullable(report)).run(plan, threads());
        }
        if (roster != null) {
            plan = plan.with(earlier.isPresent() ? earlier.get().checked(entries) : admit(plan, watch));
            plan.entries().forEach(watch::mentionIfSetAside);
        }
        Tournament tournament = mode == Mode.HUNT
                ? new Hunt(plan, Optional.ofNullable(fleets))
                : new Duel(plan, Optional.ofNullable(save), test());
        earlier.ifPresent(tournament::resume);
        return new ArenaRun(io, tournament, watch, savedRuns, json, Optional.ofNullable(report)).run(threads());
    }

    private List<Entry> admit(Plan plan, ArenaWatch watch) throws InterruptedException {
        Interrupt interrupt = Interrupt.runs(() -> {
            watch.finish();
            Processes.shutDown();
        });
        try (interrupt) {
            watch.start("Checks", plan.playing().size());
            return Check.admit(plan, threads());
        } finally {
            watch.endStage();
        }
    }

    private int threads() {
        return verbose ? 1 : threads;
    }

    /** Left to itself, a match gives each bot each seat equally often. */
    private int games() {
        int table = requireNonNullElse(seats, 2);
        return requireNonNullElse(
                games,
                switch (mode) {
                    case HUNT -> 1000;
                    case COMPARE -> 20_000;
                    case EXPLOIT -> Exploit.USUAL_GAMES;
                    case DUEL, CHECK -> (100 + table - 1) / table * table;
                });
    }

    /** Unless it is given a table, a check by rules that have no fleets to place is of hunts alone. */
    private TableFormat format(Rules chosen) {
        if (mode == Mode.HUNT
                || mode == Mode.EXPLOIT
                || (mode == Mode.CHECK && chosen.contest() != Contest.BATTLE && !hasTable())) {
            return TableFormat.ALONE;
        }
        if (chosen.contest() == Contest.SOLO) {
            throw new BadInput(chosen.name() + " is for one player, with a fleet owned by nobody. Hunt by it instead.");
        }
        return new TableFormat(
                requireNonNullElse(seats, 2),
                requireNonNullElse(seas, Seas.SEPARATE),
                anonymous ? Attribution.ANONYMOUS : Attribution.NAMED);
    }

    private boolean hasTable() {
        return seats != null || seas != null || anonymous;
    }

    private Optional<SequentialTest> test() {
        return mode == Mode.COMPARE
                ? Optional.of(new SequentialTest(requireNonNullElse(margin, 20.0), requireNonNullElse(errorRate, 0.05)))
                : Optional.empty();
    }

    private void validateOptions() {
        require(seats == null || (seats >= 2 && seats <= 8), "--seats is from 2 to 8, not " + seats + ".");
        CommonOptions.atLeastOne("--games", games());
        CommonOptions.atLeastOne("--threads", threads);
        CommonOptions.atLeastOne("--only", only == 0 ? 1 : only);
        require(fleets == null || mode == Mode.HUNT, "--fleets is for a hunt. In a duel the bots place their own.");
        require(save == null || mode == Mode.DUEL || mode == Mode.COMPARE, "--save is for a duel.");
        require(!hasTable() || mode != Mode.HUNT, "--seats, --seas and --anonymous-hits are not for a hunt.");
        require(
                (margin == null && errorRate == null) || mode == Mode.COMPARE,
                "--margin and --error-rate are for compare.");
        require(margin == null || (margin > 0 && margin <= 1000), "--margin is above 0 Elo, and at most 1000.");
        require(
                errorRate == null || (errorRate > 0 && errorRate < 0.5),
                "--error-rate is between 0 and 0.5, such as 0.05.");
        require(
                !resume || (only == 0 && (mode == Mode.HUNT || mode == Mode.DUEL)),
                "--resume is for a whole hunt or duel.");
    }

    private void validateEntries(List<Entry> entries) {
        require(!entries.isEmpty(), "Name a BOT, or give a --roster.");
        require(bots.stream().noneMatch(String::isBlank), "A bot is a level or a command line, not an empty argument.");
        require(
                mode != Mode.CHECK || (report == null && (roster != null || bots.size() == 1)),
                "A check takes one bot or a roster, and makes no report. Put a command line in quotation marks.");
        require(
                mode != Mode.EXPLOIT || (roster == null && bots.size() == 1 && !hasTable() && only == 0),
                "exploit takes one bot, and no table or --only. Put a command line in quotation marks.");
        require(
                mode != Mode.COMPARE || (entries.size() == 2 && requireNonNullElse(seats, 2) == 2),
                "compare takes two bots, the new one first, at a table of two.");
    }

    private static void require(boolean isRight, String otherwise) {
        if (!isRight) {
            throw new BadInput(otherwise);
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

    /** All of this run's command line that decides its games, but for the seed. */
    private String commandLine() {
        List<String> words = new ArrayList<>(List.of("battleship", "arena", Json.word(mode)));
        words.addAll(bots);
        Map<String, @Nullable Object> options = new LinkedHashMap<>();
        options.put("--roster", roster);
        options.put("--rules", rules);
        options.put("--seats", seats);
        options.put("--seas", seas == null ? null : Json.word(seas));
        options.put("--games", games());
        options.put("--fleets", fleets);
        options.forEach((flag, value) -> words.addAll(value == null ? List.of() : List.of(flag, value.toString())));
        if (anonymous) {
            words.add("--anonymous-hits");
        }
        words.addAll(botOptions.words());
        return words.stream().map(Shell::quote).collect(joining(" "));
    }
}

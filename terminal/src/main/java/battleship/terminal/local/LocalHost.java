package battleship.terminal.local;

import static java.util.Objects.requireNonNull;

import battleship.bots.Launch;
import battleship.console.draw.Medium;
import battleship.console.screen.Choice;
import battleship.console.screen.Commentary;
import battleship.console.screen.Host;
import battleship.console.screen.Notebook;
import battleship.console.screen.Screen;
import battleship.console.screen.Screens;
import battleship.console.solo.Debug;
import battleship.formats.fleets.FleetFile;
import battleship.formats.input.BadInput;
import battleship.formats.record.GameRecord;
import battleship.formats.record.RecordWriter;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.daily.Daily;
import battleship.rules.daily.DailyLog;
import battleship.rules.game.Attribution;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.Player;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.rules.placing.Dock;
import battleship.rules.placing.RandomPlacer;
import battleship.rules.port.Port;
import battleship.rules.presentation.Names;
import battleship.rules.words.Message;
import battleship.solver.FleetGenerator;
import battleship.solver.placing.Layouts;
import battleship.solver.play.Level;
import battleship.table.Computers;
import battleship.table.HostedGame;
import battleship.table.Journal;
import battleship.table.LevelResult;
import battleship.table.Lineup;
import battleship.table.LocalGame;
import battleship.terminal.Io;
import battleship.terminal.Warnings;
import battleship.terminal.dialogue.ScreenSession;
import battleship.terminal.review.GradedGame;
import battleship.terminal.review.Readers;
import battleship.terminal.saved.Autosave;
import battleship.terminal.saved.CoachFile;
import battleship.terminal.saved.DailyLogFile;
import battleship.terminal.saved.GameNotes;
import battleship.terminal.saved.SavedGames;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Starts, saves and resumes the games on this machine. */
public final class LocalHost implements Host {
    private static final List<Preset> SOLO_BOARDS = List.of(Preset.SOLO_4, Preset.SOLO_5, Preset.SOLO_6);

    private final Io io;
    private final RandomGenerator random;
    private final SavedGames saved;
    private final Warnings warnings;
    private final DailyLogFile dailyLog;
    private final LocalBots bots;
    private volatile @Nullable Autosave current;
    private @Nullable GameNotes notes;
    private Map<Player, ReadyFleet> readyFleets = Map.of();
    private Supplier<Optional<Screen>> menu = Optional::empty;

    public LocalHost(Io io, RandomGenerator random, Launch.Policy botOptions) {
        this.io = io;
        this.random = random;
        saved = new SavedGames(io.dataFolder());
        warnings = new Warnings(io);
        dailyLog = new DailyLogFile(io.dataFolder(), warnings);
        bots = new LocalBots(botOptions, random);
    }

    @Override
    public Verdict<Port> open(Rules rules, List<String> kinds, Seas seas) {
        return Lineup.of(kinds)
                .then(players -> Setup.of(rules, players, seas, Attribution.NAMED))
                .then(setup -> start(setup, Map.of(), Optional.empty()));
    }

    public void warn(Message warning) {
        warnings.add(warning);
    }

    @Override
    public Verdict<Dock> place(String line, Dock dock) {
        return FleetFile.place(line, dock);
    }

    @Override
    public List<Fleet> favourites() {
        return CoachFile.favourites(io.dataFolder());
    }

    @Override
    public Medium medium() {
        return io.medium();
    }

    @Override
    public RandomPlacer placer() {
        return Layouts.placer(random);
    }

    @Override
    public Verdict<Commentary> review(View end, Names names) {
        return GradedGame.of(end, names, requireNonNull(notes)::graded);
    }

    @Override
    public List<Message> offers() {
        return List.of(Message.of("over.review"));
    }

    @Override
    public Notebook notebook() {
        return requireNonNull(notes);
    }

    @Override
    public Optional<Choice> nextLevel(View end) {
        return LevelResult.of(end)
                .flatMap(LevelResult::nextToTry)
                .map(level -> new Choice(
                        Message.of("name.level").with("level", level.toString()),
                        level.description(),
                        () -> against(level, end.setup())));
    }

    @Override
    public Optional<Screen> menu() {
        return menu.get();
    }

    /** From now on, a game that is over leads back to this. */
    void returnTo(Supplier<Screen> start) {
        menu = () -> Optional.of(start.get());
    }

    private Verdict<Screen> against(Level level, Setup last) {
        Player computer = Lineup.of(List.of(level.toString())).orElseThrow().get(0);
        Setup setup = last.seating(last.players().stream()
                .map(player -> player.isHuman() ? player : computer)
                .toList());
        return start(setup, readyFleets, Optional.empty()).map(this::screenFor);
    }

    /** A fleet that cannot be placed is refused before anyone is asked to try, and before there is a file. */
    public Verdict<Port> start(Setup setup, Map<Player, ReadyFleet> fleets, Optional<Path> file) {
        return FleetGenerator.of(setup.rules())
                .next(new SplittableRandom(0))
                .then(placeable -> bots.named(setup))
                .then(named -> start(named, fleets, file, new Computers(random)));
    }

    public Screen resume(Optional<Path> chosen) {
        Path file = chosen.or(saved::latestUnfinished).orElseThrow(() -> new BadInput(Message.of("saved.none")));
        GameRecord record = GameRecord.read(file);
        Game game = record.last();
        if (!game.setup().players().stream().allMatch(player -> Lineup.knows(player) || LocalBots.isBot(player))
                || !game.setup().openSeats().isEmpty()) {
            throw new BadInput(Message.of("saved.unplayable")).in(file);
        }
        Optional<Daily> daily = Daily.of(game.setup().rules()).filter(day -> saved.isFileOf(day, file));
        notes = GameNotes.of(io.dataFolder(), file, warnings::add);
        Journal journal = Journal.NONE;
        if (game.phase() != Phase.OVER) {
            if (record.tail().torn()) {
                warnings.add(Message.of("saved.torn-resuming").with("file", file.toString()));
            }
            journal = keep(new Autosave(file, RecordWriter.continuing(file, record), game, saved, warnings));
        } else {
            saved.markFinished(file);
            if (daily.isEmpty()) {
                return Screens.finished(Readers.of(game.setup()).toReader(game.publicView()));
            }
        }
        return goOn(record, journal, daily);
    }

    /** A record may come from anyone, so its commands wait for a yes. */
    private Screen goOn(GameRecord record, Journal journal, Optional<Daily> daily) {
        Setup setup = record.last().setup();
        HostedGame game = HostedGame.untimed(record.games().get(0).setup(), record.moves());
        Supplier<Verdict<Screen>> play = () -> bots.agents(game.game())
                .then(agents -> LocalGame.open(game, new Computers(random), agents, journal, rematches(Map.of())))
                .map(port -> screenFor(
                        daily.isPresent()
                                ? new DailyGame(
                                        daily.get(), port, dailyLog, io.medium().style())
                                : port));
        return setup.players().stream().anyMatch(LocalBots::isBot)
                ? Screens.beforeRunningBots(setup, display -> LocalBots.showCommands(setup, display), play)
                : play.get().orElseThrow();
    }

    /** A day's one try: new, under way or over. */
    public Screen daily(Daily daily, Daily today) {
        Path file = saved.fileOf(daily.playableOn(today).orElseThrow());
        if (file.toFile().length() > 0) {
            return resume(Optional.of(file));
        }
        if (dailyLog.read().progress(daily).isPresent()) {
            throw new BadInput(Message.of("daily.deleted"));
        }
        DailyLog.linesForBeginning(daily, today).forEach(dailyLog::add);
        Port port = open(daily.setup(), List.of(daily.opening()), file, new Computers(random), Map.of())
                .orElseThrow();
        return screenFor(new DailyGame(daily, port, dailyLog, io.medium().style()));
    }

    public Screen screenFor(Port port) {
        boolean solo = !port.seatsHere().isEmpty()
                && SOLO_BOARDS.stream()
                        .map(Preset::rules)
                        .anyMatch(port.publicView().rules()::equals);
        return solo ? Screens.soloGame(port, this, Debug.OFF) : Screens.game(port, this);
    }

    DailyLog dailyLog() {
        return dailyLog.read();
    }

    public Warnings warnings() {
        return warnings;
    }

    /** Where the last game is kept, for someone at a terminal. */
    public Optional<Message> farewell() {
        Autosave last = current;
        return last == null || !io.isTerminal() ? Optional.empty() : last.whereabouts();
    }

    public void hold(Screen first, boolean plain) {
        try {
            new ScreenSession(io, warnings, plain, Optional.empty(), this::farewell).hold(first);
        } finally {
            close();
        }
    }

    private Verdict<Port> start(
            Setup setup, Map<Player, ReadyFleet> fleets, Optional<Path> chosen, Computers computers) {
        List<Verdict<Move>> opening = new ArrayList<>();
        for (Seat seat : setup.seats()) {
            ReadyFleet ready = fleets.get(setup.player(seat));
            if (ready != null) {
                opening.add(ready.in(setup.dock(seat), placer()).map(fleet -> new Move.Place(seat, fleet)));
            }
        }
        return Verdict.all(opening)
                .then(moves -> open(setup, moves, chosen.orElseGet(saved::newFile), computers, fleets));
    }

    private Verdict<Port> open(
            Setup setup, List<Move> moves, Path file, Computers computers, Map<Player, ReadyFleet> fleets) {
        HostedGame game = HostedGame.untimed(setup, moves);
        return bots.agents(game.game()).then(agents -> {
            RecordWriter writer = RecordWriter.starting(file, setup);
            moves.forEach(writer::add);
            Autosave autosave = keep(new Autosave(file, writer, game.game(), saved, warnings));
            notes = GameNotes.of(io.dataFolder(), file, warnings::add);
            notes.forget();
            readyFleets = fleets;
            return LocalGame.open(game, computers, agents, autosave, rematches(fleets));
        });
    }

    private LocalGame.Rematches rematches(Map<Player, ReadyFleet> fleets) {
        return (setup, computers) -> start(setup, fleets, Optional.empty(), computers);
    }

    private Autosave keep(Autosave next) {
        closeRecord();
        current = next;
        return next;
    }

    /** Lets go of the record and of the bots. */
    public void close() {
        closeRecord();
        bots.close();
    }

    private void closeRecord() {
        Autosave last = current;
        if (last != null) {
            last.close();
        }
    }
}

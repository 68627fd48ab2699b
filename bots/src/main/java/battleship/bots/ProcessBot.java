package battleship.bots;

import static java.util.Objects.requireNonNull;

import battleship.formats.input.BadInput;
import battleship.formats.json.Json;
import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Fleet;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Turn;
import battleship.rules.game.Clue;
import battleship.rules.game.Move;
import battleship.rules.game.Stock;
import battleship.rules.game.Use;
import battleship.rules.presentation.Outcome;
import battleship.rules.text.Text;
import battleship.solver.play.Level;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The host's end of the protocol: a bot that is a command line. */
public final class ProcessBot implements Bot {
    private static final Duration START_UP = Duration.ofSeconds(10);
    private static final Duration TO_QUIT = Duration.ofSeconds(1);
    private static final Duration LISTENING = Duration.ofMillis(100);

    private final String command;
    private final long seed;
    private final Launch launch;
    private final Consumer<String> transcript;
    private final Set<String> listenedAfter = new HashSet<>();
    private @Nullable BotProcess process;
    private @Nullable Rules announced;
    private List<String> announcement = List.of();
    private String name = "";
    private boolean strict;
    private boolean hasRun;
    private boolean hasMet;
    private int starts;
    private int turns;
    private long slowestAnswer;
    private String lastResult = "";

    public ProcessBot(String command, long seed, Launch launch, Consumer<String> transcript) {
        this.command = command;
        this.seed = seed;
        this.launch = launch;
        this.transcript = transcript;
    }

    /** From now on, listens for a stray answer after the first line of each kind. */
    public void beStrict() {
        strict = true;
    }

    /** It is bad input if the command does not run at all, or knows too early a protocol. */
    @Override
    public String greet() {
        if (process == null) {
            String ready = hello(launch.protocol());
            boolean knowsTables = Line.of(ready).word().equals(TableProtocol.MARK);
            String full = knowsTables ? Line.of(ready).rest() : ready;
            name = Text.shortened(full.isBlank() ? command : full);
            if (launch.protocol() > 1 && !knowsTables) {
                dismiss();
                throw new BadInput(name + " speaks protocol 1, which is for a battle between two. A race,"
                        + " overlapping seas or more players need protocol 2, in which hello 2 is answered with ready "
                        + TableProtocol.MARK + " NAME. See docs/bots.md.");
            }
            hasRun = true;
        }
        return name;
    }

    @Override
    public void meet(String opponent) {
        tell("opponent " + opponent);
        hasMet = true;
    }

    /** Whether it has been told of an opponent since it was last started. */
    public boolean hasMet() {
        return hasMet;
    }

    @Override
    public void begin(Rules rules) {
        if (!rules.equals(announced)) {
            announced = rules;
            announcement = Protocol.game(rules);
        }
        running().newGame();
        turns = 0;
        lastResult = "";
        slowestAnswer = 0;
        announcement.forEach(this::tell);
    }

    @Override
    public Fleet place() {
        return read(move("place", List.of("fleet")).rest(), Protocol::readFleet);
    }

    @Override
    public List<Cell> shoot(int shots) {
        return fire("shoot " + shots, Protocol::readCells);
    }

    /** Asks a question that is answered with fire. */
    <T> T fire(String question, Function<String, T> reader) {
        turns++;
        return read(move(question, List.of("fire")).rest(), reader);
    }

    @Override
    public Move.Fire shootOrUse(Seat seat, List<Stock> stocks) {
        return fireOrUse(
                "shoot 1",
                stocks,
                cells -> new Move.Fire(seat, Optional.empty(), Protocol.readCells(cells)),
                use -> new Move.Fire(seat, Optional.empty(), WeaponProtocol.readUse(use, requireNonNull(announced))));
    }

    /** Tells the bot its weapons, and asks a question that is answered with fire or with use. */
    Move.Fire fireOrUse(
            String question, List<Stock> stocks, Function<String, Move.Fire> fire, Function<String, Move.Fire> use) {
        tell(WeaponProtocol.armed(stocks));
        turns++;
        Line answer = move(question, List.of("fire", "use"));
        return read(answer.rest(), answer.word().equals("use") ? use : fire);
    }

    @Override
    public void used(Use use) {
        tell("used " + WeaponProtocol.use(use));
    }

    @Override
    public void result(Cell cell, Answer answer) {
        tell("result " + Protocol.shot(cell, answer));
    }

    @Override
    public void answered(Clue clue) {
        tell("result ", "", clue);
    }

    @Override
    public void incoming(Clue clue) {
        tell("incoming ", "incoming-", clue);
    }

    @Override
    public void incoming(Use use) {
        tell("incoming-used " + WeaponProtocol.use(use));
    }

    /** Each shot of a volley has its usual line too, from which a bot that knows no totals learns that the cell is spent. */
    private void tell(String shot, String whose, Clue clue) {
        if (clue.scan().isPresent()) {
            tell(whose + "scan " + clue.text(Protocol.LABELS));
        } else if (clue.cells().size() == 1) {
            tell(shot + Protocol.shot(clue.cell(), clue.answer()));
        } else {
            clue.cells().forEach(cell -> tell(shot + Protocol.LABELS.name(cell) + " " + Protocol.UNKNOWN));
            tell(whose + "total " + Protocol.total(clue));
        }
    }

    @Override
    public void reveal(Fleet fleet) {
        tell("reveal " + Protocol.fleet(fleet));
    }

    @Override
    public void end(Outcome outcome) {
        tell("end " + Json.word(outcome));
    }

    /** Sends a line that takes no answer. */
    public void tell(String line) {
        running().tell(line);
        lastResult = line.startsWith("result ") ? line : lastResult;
        if (strict && listenedAfter.add(Line.of(line).word())) {
            Optional<String> stray = running().unasked(LISTENING, launch.moveTime());
            if (stray.isPresent()) {
                throw new Forfeit(
                        this,
                        Forfeit.Cause.NONSENSE,
                        "It wrote " + Text.quote(stray.get()) + " after " + Text.quote(line)
                                + ", which takes no answer. Notes go to standard error.");
            }
        }
    }

    /** Says whether the bot went when it was asked to. */
    public boolean quit() {
        BotProcess leaving = process;
        process = null;
        return leaving == null || leaving.quit(TO_QUIT);
    }

    @Override
    public void close() {
        quit();
    }

    @Override
    public String moment() {
        String turn = announced != null && announced.turn() == Turn.SALVO ? "volley " : "shot ";
        return turns == 0
                ? ""
                : "That was its " + turn + turns + (lastResult.isEmpty() ? "" : ", after " + Text.quote(lastResult))
                        + ".";
    }

    @Override
    public long slowestAnswer() {
        return slowestAnswer;
    }

    @Override
    public List<String> dismiss() {
        BotProcess leaving = process;
        process = null;
        return leaving == null ? List.of() : leaving.kill();
    }

    /** Starts the bot, and gives what follows its ready. */
    private String hello(int version) {
        BotProcess started = start();
        try {
            return answer("hello " + version, List.of("ready"), Collections.max(List.of(START_UP, launch.moveTime())))
                    .rest();
        } catch (Forfeit forfeit) {
            if (hasRun) {
                throw forfeit;
            }
            if (started.neverRan()) {
                throw new BadInput(Text.quote(command) + " is neither a level (" + Level.names()
                        + ") nor a command that runs. " + String.join(" ", dismiss()));
            }
            if (version == 1) {
                throw forfeit;
            }
            // It may know no greeting but that of protocol 1.
            dismiss();
            return hello(1);
        }
    }

    private BotProcess start() {
        hasMet = false;
        turns = 0;
        slowestAnswer = 0;
        // With the same seed again, a bot that is restarted would play its way to the same fault.
        long ownSeed = Seeds.derived(seed, "start " + starts++);
        try {
            process = new BotProcess(this, Processes.start(command, ownSeed, launch.sandbox()), transcript);
        } catch (IOException failure) {
            throw new Forfeit(this, Forfeit.Cause.CRASH, "It could not be started: " + failure.getMessage());
        }
        process.watch(launch.sandbox());
        return process;
    }

    private Line move(String question, List<String> expected) {
        long start = System.nanoTime();
        Line answer = answer(question, expected, launch.moveTime());
        slowestAnswer = Math.max(slowestAnswer, System.nanoTime() - start);
        return answer;
    }

    private Line answer(String question, List<String> expected, Duration allowance) {
        String text = running().ask(question, allowance);
        Line line = Line.of(text);
        if (!expected.contains(line.word())) {
            throw new Forfeit(
                    this,
                    Forfeit.Cause.NONSENSE,
                    "It answered " + Text.quote(question) + " with " + Text.quote(text) + ", which does not start with "
                            + String.join(" or ", expected)
                            + ". Notes go to standard error, since standard output is only for answers.");
        }
        return line;
    }

    private <T> T read(String text, Function<String, T> reader) {
        try {
            return reader.apply(text);
        } catch (BadInput fault) {
            throw new Forfeit(this, Forfeit.Cause.NONSENSE, String.valueOf(fault.getMessage()));
        }
    }

    private BotProcess running() {
        return requireNonNull(process, "greet the bot first");
    }
}

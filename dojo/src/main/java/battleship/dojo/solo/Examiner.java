package battleship.dojo.solo;

import static java.util.Objects.requireNonNull;

import battleship.bots.Sandbox;
import battleship.formats.input.BadInput;
import battleship.rules.text.Text;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;

/** Plays a student's game again and again, one run at a time, since runs might share files. */
public final class Examiner {
    private static final List<String> GREETING = List.of("Welcome to Battleship 🚢", "choose a Board Size");

    private static final int GAMES = 48;
    private static final Duration LONGEST = Duration.ofMinutes(2);
    /** A game that crashes while it places its ships may not do so next time. */
    private static final int TRIES = 8;
    /** Each may have taken all the patience that there is. */
    private static final int MOST_LOST_GAMES = 3;

    /**
     * How games are tested.
     *
     * @param games how many to play, however long they take
     * @param seed decides the order of the guesses
     * @param patience the longest that a game may take over an answer
     */
    public record Plan(OptionalInt games, long seed, Duration patience) {
        public int mostGames() {
            return games.orElse(GAMES);
        }
    }

    private final Program program;
    private final Plan plan;
    private final Session.Habits habits;
    private final Report report = new Report();
    private final Map<Integer, Choice> choices = new TreeMap<>();
    private int firstStatus;
    private List<String> question = List.of();

    Examiner(Program program, Plan plan) {
        this.program = program;
        this.plan = plan;
        habits = new Session.Habits(plan.patience);
    }

    /** Runs the command with the user's rights. */
    public static Report examine(String command, Plan plan, Runnable afterEachGame)
            throws IOException, InterruptedException {
        PseudoTerminal.requireScript();
        Examiner examiner = of(command, Optional.empty(), plan);
        Report report = examiner.examine(afterEachGame);
        if (examiner.firstStatus == 126 || examiner.firstStatus == 127) {
            throw new BadInput(
                    Text.quote(command) + " is not a command that runs. " + String.join(" ", examiner.question));
        }
        return report;
    }

    static Examiner of(String command, Optional<Sandbox> sandbox, Plan plan) {
        return new Examiner(() -> new PseudoTerminal(command, sandbox, plan.patience), plan);
    }

    Report examine(Runnable afterEachGame) throws IOException, InterruptedException {
        long start = System.nanoTime();
        if (!greets()) {
            return report;
        }
        for (int size : Layout.SIZES) {
            findOutHowToChoose(size);
            if (choices.isEmpty()) {
                return report;
            }
        }
        report.pass(Point.SIZES);
        List<Layout> layouts = playGames(start, afterEachGame);
        tryBadInput();
        Randomness.judge(Ships.judge(layouts, report), report);
        return report;
    }

    /** False if it does not stay to be asked for a size. */
    private boolean greets() throws IOException, InterruptedException {
        try (Session session = start()) {
            question = session.lines();
            firstStatus = session.exitStatus();
            Optional<String> missing =
                    GREETING.stream().filter(line -> !session.showed(line)).findFirst();
            Optional<String> trouble = session.trouble();
            if (missing.isPresent()) {
                report.fail(
                        Point.GREETING,
                        trouble.filter(any -> session.exitStatus() != 0 || !session.hasEnded())
                                .map(what -> "At the start it " + what + ".")
                                .orElse("It does not say \"" + missing.get() + "\"."),
                        question);
            } else {
                report.pass(Point.GREETING);
                trouble.ifPresent(
                        what -> report.fail(Point.SIZES, "Before it took a size, it " + what + ".", question));
            }
            return trouble.isEmpty();
        }
    }

    private void findOutHowToChoose(int size) throws IOException, InterruptedException {
        List<Choice> likely = new ArrayList<>(Choice.of(size, question));
        if (!choices.isEmpty()) {
            Choice known = choices.values().iterator().next();
            likely.removeIf(choice -> choice.way() != known.way()
                    || choice.answer().length() != known.answer().length());
        }
        Report first = new Report();
        for (Choice choice : likely) {
            Report crashes = new Report();
            for (int tries = 0; tries < TRIES; tries++) {
                try (Session session = start()) {
                    Optional<Grid> grid = choose(choice, session);
                    if (grid.filter(drawn -> drawn.hasSize(size)).isPresent()) {
                        choices.put(size, choice);
                        report.adopt(crashes);
                        return;
                    }
                    first.fail(Point.SIZES, asked(size, grid, session), session.lines());
                    crashes.fail(Point.SHIPS, placing(size, session), session.lines());
                    if (session.exitStatus() == 0) {
                        break;
                    }
                }
            }
        }
        report.adopt(first);
    }

    private List<Layout> playGames(long start, Runnable afterEachGame) throws IOException, InterruptedException {
        List<Integer> sizes = List.copyOf(choices.keySet());
        List<Layout> layouts = new ArrayList<>();
        Set<Layout> seen = new HashSet<>();
        Random random = new Random(plan.seed);
        int games = plan.mostGames();
        int lost = 0;
        int uselessWaits = 0;
        boolean waited = false;
        for (int game = 0; game < games && lost < MOST_LOST_GAMES; game++) {
            if (plan.games.isEmpty() && game >= sizes.size() && System.nanoTime() - start > LONGEST.toNanos()) {
                report.note("It is slow, so the test stopped after " + LONGEST.toMinutes()
                        + " minutes. To play every game, add --games " + GAMES + ".");
                break;
            }
            Optional<Layout> layout = play(sizes.get(game % sizes.size()), random);
            afterEachGame.run();
            layout.ifPresent(layouts::add);
            lost += layout.isEmpty() ? 1 : 0;
            boolean repeats = layout.isPresent() && !seen.add(layout.get().withoutUntried());
            uselessWaits += waited && repeats ? 1 : 0;
            waited = repeats && uselessWaits < 2;
            if (waited) {
                program.awaitTheNextSecond();
            }
        }
        return layouts;
    }

    private Optional<Layout> play(int size, Random random) throws IOException, InterruptedException {
        Optional<Session> opened = open(size);
        if (opened.isEmpty()) {
            return Optional.empty();
        }
        try (Session session = opened.get()) {
            return new Game(session, session.grid().orElseThrow(), report).play(random);
        }
    }

    private void tryBadInput() throws IOException, InterruptedException {
        Map.Entry<Integer, Choice> smallest = choices.entrySet().iterator().next();
        try (Session session = start()) {
            new BadAnswers(session, report).trySizes(smallest.getValue());
        }
        Optional<Session> opened = open(smallest.getKey());
        if (opened.isPresent()) {
            try (Session session = opened.get()) {
                new BadAnswers(session, report).tryGuesses(session.grid().orElseThrow());
            }
        }
    }

    /** A game at its first board. This size has worked before, so what goes wrong now depends on the ships. */
    private Optional<Session> open(int size) throws IOException, InterruptedException {
        for (int tries = 0; tries < TRIES; tries++) {
            Session session = start();
            Optional<Grid> grid = choose(requireNonNull(choices.get(size)), session);
            if (grid.filter(drawn -> Layout.SIZES.stream().anyMatch(drawn::hasSize))
                    .isPresent()) {
                return Optional.of(session);
            }
            session.close();
            report.fail(Point.SHIPS, placing(size, session), session.lines());
            if (!session.hasEnded()) {
                break;
            }
        }
        return Optional.empty();
    }

    private Session start() throws IOException, InterruptedException {
        Session session = new Session(program.start(), habits);
        session.await(() -> session.showed("size") || session.isAsking());
        return session;
    }

    private static Optional<Grid> choose(Choice choice, Session session) throws InterruptedException {
        List<Grid> before = session.grids();
        choice.makeIn(session);
        boolean drew = session.await(
                () -> !session.grids().isEmpty() && !session.grids().equals(before));
        return session.grid().filter(any -> drew && !session.hasEnded());
    }

    private static String asked(int size, Optional<Grid> grid, Session session) {
        return "Asked for " + size + "x" + size + ", it "
                + grid.map(drawn -> "drew " + drawn.rows().size() + " rows of " + drawn.columns())
                        .or(session::trouble)
                        .orElse("drew no board with a label at the start of each row")
                + ".";
    }

    private static String placing(int size, Session session) {
        return "It does not always get its ships onto the board. Asked for " + size + "x" + size + ", it once "
                + session.trouble().orElse("did not draw that board") + ".";
    }
}

package battleship.dojo.solo;

import battleship.rules.text.Text;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;

/**
 * One run of a game, as a person sits through it. Nothing tells when a game is waiting for a key, so its prompts are
 * learnt. What is expected is taken as soon as a prompt follows it, and what is missing is given time to come.
 */
final class Session implements AutoCloseable {
    private static final Duration KEYSTROKE = Duration.ofMillis(15);
    private static final Duration GLANCE = Duration.ofMillis(250);
    private static final Duration PAUSE = Duration.ofSeconds(1);
    private static final long READING_NANOS = 500_000_000;
    private static final int MOST_CHARACTERS = 1 << 18;
    private static final int MOST_LINES = 10_000;
    private static final int MOST_INTERLUDES = 3;

    private static final String ERASE_LINE = "\u0015";
    private static final Pattern ESCAPE = Pattern.compile("\\e(\\[[0-?]*+[ -/]*+[@-~]|[()].|.)");
    private static final Pattern DIGITS = Pattern.compile("\\d+");
    private static final Pattern UNSEEN = Pattern.compile("[\\s\\p{Cc}\\p{Cf}\\p{M}]+");
    private static final Pattern ASKS =
            Pattern.compile("(?i)[:?>›»]$|make a guess|your guess|size|6 ?[x×] ?6|arrow|select");
    private static final Pattern PRESS_ANY_KEY = Pattern.compile("(?i)(press|hit) any key");
    private static final Pattern PRESS_ENTER = Pattern.compile(
            "(?i)^\\W*(press|hit) \\W?(enter|return)\\W*$|(press|hit) \\W?(enter|return)\\W? to (?!select|choose|confirm|submit)");
    private static final Pattern ASKS_A_NAME = Pattern.compile("(?i)\\b(your|player) name\\b");

    /**
     * What earlier runs of the same game have shown.
     *
     * @param prompts the lines at which it waits
     * @param needsEnter whether one key is enough at a prompt
     * @param patience the longest that it may take over an answer
     */
    record Habits(Set<String> prompts, Map<String, Boolean> needsEnter, Duration patience) {
        Habits(Duration patience) {
            this(new HashSet<>(), new HashMap<>(), patience);
        }
    }

    private final Terminal terminal;
    private final Habits habits;
    private final Screen screen = new Screen();
    /** What has been written since the last question was answered. */
    private final StringBuilder written = new StringBuilder();
    /** What stood on the screen long enough to be read, since then. */
    private final List<String> lingered = new ArrayList<>();

    private List<String> said = List.of();
    private List<Grid> grids = List.of();
    private String typed = "";
    private boolean hasAnswered;
    private int writtenBeforeKeys;

    Session(Terminal terminal, Habits habits) {
        this.terminal = terminal;
        this.habits = habits;
    }

    /** Text without its spaces and capitals, which the screen and the student may each change. */
    static String gist(String text) {
        return UNSEEN.matcher(text).replaceAll("").toLowerCase(Locale.ROOT);
    }

    void enter(String line) throws InterruptedException {
        // Some prompts keep a refused line, to be edited.
        boolean kept = !typed.isEmpty() && screen.cursorLine().endsWith(" " + typed);
        if (kept) {
            send(ERASE_LINE);
            readUntilIdle(KEYSTROKE);
        }
        begin(line);
        typeLine(line);
        begin(line);
    }

    /** Follows the key with Enter, unless the game takes it by itself. */
    void press(String key) throws InterruptedException {
        begin(key);
        pressWithin(key);
    }

    /** For a key that may be ignored. */
    void pressAndLook(String key) throws InterruptedException {
        begin(key);
        send(key);
        readUntilIdle(GLANCE);
    }

    void pickWithArrows(int downs) throws InterruptedException {
        begin("");
        for (int down = 0; down < downs; down++) {
            readUntilIdle(KEYSTROKE);
            send(screen.arrowDown());
            read(PAUSE);
        }
        // A game that sets its terminal up for each key drops what is typed just before.
        readUntilIdle(KEYSTROKE);
        begin("");
        send("\r");
    }

    /** Reads until the game shows what is expected and waits, or until it plainly will not. */
    boolean await(BooleanSupplier expected) throws InterruptedException {
        boolean shown = awaitOnce(expected);
        if (!shown && !hasEnded() && hasAnswered && said.isEmpty()) {
            // Node's readline drops a line that comes between two questions.
            enter(typed);
            return awaitOnce(expected);
        }
        return shown;
    }

    /** The screen's lines that are not blank. */
    List<String> lines() {
        return screen.lines();
    }

    /** The lines written since the last question was answered, without its echo, even if they have been cleared. */
    List<String> said() {
        return said;
    }

    /** Whether a person could have read this since the last question was answered. */
    boolean showed(String text) {
        return gist(String.join("", lingered) + String.join("", lines())).contains(gist(text));
    }

    /** The boards on the screen, from the top. */
    List<Grid> grids() {
        return grids;
    }

    Optional<Grid> grid() {
        return grids.isEmpty() ? Optional.empty() : Optional.of(grids.get(grids.size() - 1));
    }

    boolean isAsking() {
        return looksLikeAPrompt(screen.lastLine(), true);
    }

    /** Whether this prompt has been seen to take a key with no Enter. */
    boolean takesOneKey() {
        return !habits.needsEnter.getOrDefault(prompt(screen.lastLine()), true);
    }

    private boolean isPrompt(String line) {
        return habits.prompts.contains(prompt(line));
    }

    boolean hasEnded() {
        return terminal.exitStatus().isPresent();
    }

    int exitStatus() {
        return terminal.exitStatus().orElse(0);
    }

    /** What became of a game that is not going on as it should, to follow "it". */
    Optional<String> trouble() {
        if (isFlooding()) {
            return Optional.of("wrote without end");
        }
        if (exitStatus() != 0) {
            return Optional.of("crashed with status " + exitStatus() + cause());
        }
        if (hasEnded()) {
            return Optional.of("ended");
        }
        return said.isEmpty()
                ? Optional.of("wrote nothing for " + habits.patience.toSeconds() + " s")
                : Optional.empty();
    }

    @Override
    public void close() {
        terminal.close();
    }

    private String cause() {
        return said.stream()
                .filter(line -> line.matches("(?s)(?!\\s*(at|throw|raise) ).*(Error|Exception)\\b.*: .*"))
                .reduce((earlier, later) -> later)
                .map(line -> " (" + Text.cut(line.strip(), 160) + ")")
                .orElse("");
    }

    private boolean awaitOnce(BooleanSupplier expected) throws InterruptedException {
        long deadline = System.nanoTime() + 2 * habits.patience.toNanos();
        int interludes = 0;
        while (!hasEnded() && !isFlooding() && System.nanoTime() - deadline < 0) {
            String line = screen.lastLine();
            boolean fresh = !line.isEmpty() && gist(plain(writtenBeforeKeys)).contains(gist(line));
            if (fresh && interludes < MOST_INTERLUDES && passInterlude(line)) {
                interludes++;
                continue;
            }
            boolean shown = expected.getAsBoolean();
            boolean asks = fresh && !said.isEmpty() && isPrompt(line);
            if (shown && asks) {
                return true;
            }
            Duration idle = asks ? PAUSE : habits.patience;
            if (shown) {
                idle = looksLikeAPrompt(line, fresh) ? GLANCE : pauseThatMeansWaiting();
            }
            if (!read(idle)) {
                if (shown && fresh && !hasEnded()) {
                    habits.prompts.add(prompt(line));
                }
                break;
            }
        }
        return expected.getAsBoolean();
    }

    /** A game may pause for effect after a guess, but hardly in the middle of its list of sizes. */
    private Duration pauseThatMeansWaiting() {
        return hasAnswered ? habits.patience.dividedBy(2) : PAUSE;
    }

    private boolean looksLikeAPrompt(String line, boolean fresh) {
        boolean unfinished = !screen.cursorLine().isEmpty() && !line.endsWith(".") && !line.endsWith("!");
        return isPrompt(line) || (fresh && (unfinished || ASKS.matcher(line).find()));
    }

    /** Answers a question that the assignment does not ask, but that a person would not mind. */
    private boolean passInterlude(String line) throws InterruptedException {
        boolean anyKey = PRESS_ANY_KEY.matcher(line).find();
        boolean name = ASKS_A_NAME.matcher(line).find();
        if (!anyKey && !name && !(PRESS_ENTER.matcher(line).find() && !line.matches("(?i).*(guess|size|type).*"))) {
            return false;
        }
        lingered.addAll(lines());
        if (anyKey) {
            pressWithin(" ");
        } else {
            typeLine(name ? "Ada" : "");
        }
        return true;
    }

    private void pressWithin(String key) throws InterruptedException {
        String prompt = prompt(screen.lastLine());
        String line = screen.cursorLine();
        Boolean needsEnter = habits.needsEnter.get(prompt);
        if (Boolean.TRUE.equals(needsEnter)) {
            typeLine(key);
            return;
        }
        send(key);
        if (needsEnter != null) {
            return;
        }
        readUntilIdle(GLANCE);
        boolean stayed = written.indexOf("\n", writtenBeforeKeys) < 0
                || (!line.isEmpty() && screen.cursorLine().startsWith(line + " " + key));
        habits.needsEnter.put(prompt, stayed && !hasEnded());
        if (stayed) {
            send("\r");
        }
    }

    /** Enter waits for the echo, since prompt-sync takes whatever comes together as pasted text. */
    private void typeLine(String line) throws InterruptedException {
        if (!line.isEmpty()) {
            send(line);
            long deadline = System.nanoTime() + habits.patience.toNanos();
            boolean waiting = true;
            while (waiting && !isFlooding() && System.nanoTime() - deadline < 0) {
                waiting = read(GLANCE) && !plain(writtenBeforeKeys).contains(line);
            }
        }
        send("\r");
    }

    private void begin(String answer) {
        typed = answer;
        written.setLength(0);
        writtenBeforeKeys = 0;
        lingered.clear();
        said = List.of();
    }

    private void send(String keys) {
        hasAnswered = true;
        writtenBeforeKeys = written.length();
        terminal.type(keys);
    }

    private void readUntilIdle(Duration idle) throws InterruptedException {
        long deadline = System.nanoTime() + habits.patience.toNanos();
        boolean more = true;
        while (more && !isFlooding() && System.nanoTime() - deadline < 0) {
            more = read(idle);
        }
    }

    private boolean read(Duration idle) throws InterruptedException {
        long start = System.nanoTime();
        String output = terminal.read(idle);
        if (output.isEmpty()) {
            return false;
        }
        if (System.nanoTime() - start > READING_NANOS) {
            lingered.addAll(lines());
        }
        String reply = screen.show(output);
        if (!reply.isEmpty()) {
            terminal.type(reply);
        }
        written.append(output);
        said = plain(0).lines()
                .filter(line -> !line.isBlank() && !line.strip().equals(typed.strip()))
                .toList();
        grids = Grid.allIn(lines());
        return true;
    }

    private String plain(int from) {
        return ESCAPE.matcher(written.substring(from)).replaceAll("");
    }

    private boolean isFlooding() {
        return written.length() > MOST_CHARACTERS || screen.linesScrolledAway() > MOST_LINES;
    }

    /** A prompt may count the guesses. */
    private static String prompt(String line) {
        return DIGITS.matcher(gist(line)).replaceAll("0");
    }
}

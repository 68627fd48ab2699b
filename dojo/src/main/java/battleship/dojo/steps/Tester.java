package battleship.dojo.steps;

import battleship.formats.input.BadInput;
import battleship.rules.text.Text;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Puts a program through steps. It is started afresh for each. */
public final class Tester {
    /** After this long, a program may be holding its answers back until its input ends. */
    private static final Duration PAUSE = Duration.ofSeconds(1);

    private static final Pattern COLOURS = Pattern.compile("\\e\\[[0-9;?]*[A-Za-z]|\uFEFF");
    private static final Pattern PROMPT = Pattern.compile("^.*[>:?]");
    private static final Pattern ANSWER = Pattern.compile(
            "(?i)ok|overlap|miss.*|hit.*|sunk.*|off the board|already tried|game over|not .*|.* to fire|.* wins|");

    private final Launcher launcher;
    private final String command;
    private final long seed;
    private final Duration patience;
    private boolean hasAnswered;

    /** The patience is for each answer, the first included. */
    public Tester(Launcher launcher, String command, long seed, Duration patience) {
        this.launcher = launcher;
        this.command = command;
        this.seed = seed;
        this.patience = patience;
    }

    /** Empty if the step is passed. */
    public Optional<Failure> run(Step step) throws IOException, InterruptedException {
        List<List<Exchange>> games = step.games(seed);
        List<String> input =
                games.stream().flatMap(List::stream).map(Exchange::sent).toList();
        Process process = launcher.start(command);
        Program program = new Program(process, input);
        try {
            for (List<Exchange> game : games) {
                for (int line = 0; line < game.size(); line++) {
                    Optional<String> wrong = ask(program, game.get(line), input);
                    if (wrong.isPresent()) {
                        launcher.kill(process);
                        return Optional.of(
                                new Failure(game.subList(0, line), game.get(line), wrong.get(), program.errors()));
                    }
                }
            }
            return Optional.empty();
        } finally {
            launcher.kill(process);
            program.sendTheRest();
        }
    }

    /** Gives what came instead of the right answer. */
    private Optional<String> ask(Program program, Exchange exchange, List<String> input) throws InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
        Duration pause = PAUSE.compareTo(patience.dividedBy(2)) < 0 ? PAUSE : patience.dividedBy(2);
        program.sendNext();
        while (System.nanoTime() - deadline < 0) {
            Optional<Program.Output> output = program.next(pause);
            if (output.isEmpty()) {
                program.sendTheRest();
            } else if (output.get() instanceof Program.Line line) {
                String plain = COLOURS.matcher(line.text()).replaceAll("").strip();
                String answer = PROMPT.matcher(plain).replaceFirst("").strip().replaceAll("\\s+", " ");
                boolean promptOrEcho = (answer.isEmpty() && !plain.isEmpty()) || input.contains(answer);
                if (!promptOrEcho) {
                    hasAnswered = true;
                    return answer.equalsIgnoreCase(exchange.expected())
                            ? Optional.empty()
                            : Optional.of(wrongAnswer(program, plain, answer));
                }
            } else {
                return Optional.of(noAnswer(program));
            }
        }
        return Optional.of("silence for " + patience.toSeconds() + " s. Is it stuck, or waiting for something else?");
    }

    private static String wrongAnswer(Program program, String line, String answer) throws InterruptedException {
        String shown = line.isEmpty() ? "an empty line" : Text.cut(line, 200);
        Optional<String> flood = program.flood();
        if (flood.isPresent()) {
            return shown + ", in a flood: it wrote " + flood.get() + ".";
        }
        return ANSWER.matcher(answer).matches()
                ? shown
                : shown + "   (If that is not meant as an answer, write it to standard error.)";
    }

    private String noAnswer(Program program) throws InterruptedException {
        Optional<String> flood = program.flood();
        if (flood.isPresent()) {
            return "a flood: it wrote " + flood.get() + ".";
        }
        Optional<Integer> status = program.exitStatus();
        if (status.isEmpty()) {
            return "no answer: it closed its standard output.";
        }
        if (!hasAnswered && (status.get() == 126 || status.get() == 127)) {
            throw new BadInput(
                    Text.quote(command) + " is not a command that runs. " + String.join(" ", program.errors()));
        }
        return status.get() == 0
                ? "no answer: it exited with status 0."
                : "a crash: it exited with status " + status.get() + ".";
    }
}

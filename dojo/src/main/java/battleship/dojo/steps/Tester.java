package battleship.dojo.steps;

import battleship.bots.Processes;
import battleship.formats.input.BadInput;
import battleship.rules.text.Text;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Puts a program through steps. It runs as a bot does, so nothing that it starts outlives the test. */
public final class Tester {
    /** After this long, a program may be holding its answers back until its input ends. */
    private static final Duration PAUSE = Duration.ofSeconds(1);

    private static final Pattern COLOURS = Pattern.compile("\\e\\[[0-9;?]*[A-Za-z]|\uFEFF");
    private static final Pattern PROMPT = Pattern.compile("^.*[>:?]");
    private static final Pattern ANSWER = Pattern.compile(
            "(?i)ok|overlap|miss.*|hit.*|sunk.*|off the board|already tried|game over|not .*|.* to fire|.* wins|");

    private final String command;
    private final long seed;
    private final Duration patience;
    private boolean hasAnswered;

    /**
     * How far one run of a program got.
     *
     * @param passed how many steps, from the first
     * @param answeredWrongly whether it then gave a wrong answer, rather than none
     */
    public record Progress(int passed, boolean answeredWrongly) {}

    /** The patience is for each answer, the first included. */
    public Tester(String command, long seed, Duration patience) {
        this.command = command;
        this.seed = seed;
        this.patience = patience;
    }

    /** Starts the program only once, since that may mean compiling it. A later step's lines may be why it stops. */
    public Progress runTogether(List<Step> steps) throws IOException, InterruptedException {
        List<List<Exchange>> exchanges = steps.stream()
                .map(step -> step.games(seed).stream().flatMap(List::stream).toList())
                .toList();
        List<String> input = linesOf(exchanges);
        Process process = Processes.start(command, 0);
        Program program = new Program(process, input);
        try {
            for (int step = 0; step < steps.size(); step++) {
                for (Exchange exchange : exchanges.get(step)) {
                    Optional<Program.Output> output = ask(program, input);
                    if (!isRight(output, exchange)) {
                        return new Progress(step, output.orElse(null) instanceof Program.Line);
                    }
                }
            }
            return new Progress(steps.size(), false);
        } finally {
            Processes.kill(process);
            program.sendTheRest();
        }
    }

    /** Starts the program for this step alone. It is empty if the step is passed. */
    public Optional<Failure> run(Step step) throws IOException, InterruptedException {
        List<List<Exchange>> games = step.games(seed);
        List<String> input = linesOf(games);
        Process process = Processes.start(command, 0);
        Program program = new Program(process, input);
        try {
            for (List<Exchange> game : games) {
                for (int line = 0; line < game.size(); line++) {
                    Optional<Program.Output> output = ask(program, input);
                    if (!isRight(output, game.get(line))) {
                        String got = describe(output, program);
                        Processes.kill(process);
                        return Optional.of(new Failure(game.subList(0, line + 1), got, program.errors()));
                    }
                }
            }
            return Optional.empty();
        } finally {
            Processes.kill(process);
            program.sendTheRest();
        }
    }

    private static List<String> linesOf(List<List<Exchange>> exchanges) {
        return exchanges.stream().flatMap(List::stream).map(Exchange::sent).toList();
    }

    private static boolean isRight(Optional<Program.Output> output, Exchange exchange) {
        return output.orElse(null) instanceof Program.Line line
                && answerIn(line.text()).equalsIgnoreCase(exchange.expected());
    }

    private static String answerIn(String line) {
        return PROMPT.matcher(line).replaceFirst("").strip().replaceAll("\\s+", " ");
    }

    /** Sends the next line, and gives what is neither a prompt nor an echo. It is empty if nothing comes. */
    private Optional<Program.Output> ask(Program program, List<String> input) throws InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
        Duration pause = PAUSE.compareTo(patience.dividedBy(2)) < 0 ? PAUSE : patience.dividedBy(2);
        program.sendNext();
        while (System.nanoTime() - deadline < 0) {
            Optional<Program.Output> output = program.next(pause);
            if (output.isEmpty()) {
                program.sendTheRest();
            } else if (output.get() instanceof Program.Line line) {
                String plain = COLOURS.matcher(line.text()).replaceAll("").strip();
                String answer = answerIn(plain);
                boolean promptOrEcho = (answer.isEmpty() && !plain.isEmpty()) || input.contains(answer);
                if (!promptOrEcho) {
                    hasAnswered = true;
                    return Optional.of(new Program.Line(plain));
                }
            } else {
                return output;
            }
        }
        return Optional.empty();
    }

    private String describe(Optional<Program.Output> output, Program program) throws InterruptedException {
        if (output.isEmpty()) {
            return "silence for " + patience.toSeconds() + " s. Is it stuck, or waiting for something else?";
        }
        return output.get() instanceof Program.Line line ? wrongAnswer(program, line.text()) : noAnswer(program);
    }

    private static String wrongAnswer(Program program, String line) throws InterruptedException {
        String shown = line.isEmpty() ? "an empty line" : Text.cut(line, 200);
        Optional<String> flood = program.flood();
        if (flood.isPresent()) {
            return shown + ", in a flood: it wrote " + flood.get() + ".";
        }
        return ANSWER.matcher(answerIn(line)).matches()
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

package battleship.app.dojo;

import static java.util.Objects.requireNonNullElseGet;
import static java.util.stream.Collectors.joining;

import battleship.app.options.ExitStatus;
import battleship.bots.Processes;
import battleship.dojo.steps.Failure;
import battleship.dojo.steps.Launcher;
import battleship.dojo.steps.Step;
import battleship.dojo.steps.Tester;
import battleship.formats.Shell;
import battleship.formats.input.BadInput;
import battleship.terminal.Interrupt;
import battleship.terminal.Io;
import java.io.IOException;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Run the kata's steps against a program in any language. It runs with your rights.")
final class DojoTestCommand implements Callable<Integer> {
    private final Io io;

    @Parameters(arity = "1..*", paramLabel = "COMMAND", description = "The command line of the program, in quotes.")
    private List<String> words = new ArrayList<>();

    @Option(names = "--extras", description = "Salvo and three players must pass too.")
    private boolean extras;

    @Option(names = "--seed", paramLabel = "N", description = "Play the same games again.")
    private @Nullable Long seed;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "The longest wait for an answer (10).")
    private int seconds = 10;

    /** Programs are run as bots are, so nothing that they start outlives the test. */
    private static final class LikeABot implements Launcher {
        @Override
        public Process start(String command) throws IOException {
            return Processes.start(command, 0);
        }

        @Override
        public void kill(Process process) {
            Processes.kill(process);
        }
    }

    DojoTestCommand(Io io) {
        this.io = io;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        String command = words.size() == 1
                ? words.get(0)
                : words.stream().map(Shell::quote).collect(joining(" "));
        if (command.isBlank()) {
            throw new BadInput("The command is empty.");
        }
        if (seconds < 1) {
            throw new BadInput("--timeout must be 1 or more.");
        }
        long games = requireNonNullElseGet(seed, () -> new SecureRandom().nextLong(1_000_000));
        Interrupt interrupt = Interrupt.runs(Processes::shutDown);
        try (interrupt) {
            return run(new Tester(new LikeABot(), command, games, Duration.ofSeconds(seconds)), games);
        }
    }

    private int run(Tester tester, long games) throws IOException, InterruptedException {
        int passed = 0;
        for (Step step : Step.values()) {
            Optional<Failure> failure = tester.run(step);
            if (failure.isEmpty()) {
                passed++;
                say("passed  " + step);
            } else if (step.isExtra() && !extras) {
                say("to do   " + step);
            } else {
                say("FAILED  " + step + "\n");
                failure.get().report().forEach(this::say);
                say("\nStep " + step.number() + " failed, with " + passed + " passed. For the same games again, add"
                        + " --seed " + games + ".");
                return ExitStatus.FAILED;
            }
        }
        say(
                passed == Step.values().length
                        ? "\nThe kata is done, and both extras."
                        : "\nThe kata is done. To work on the extras, add --extras.");
        return 0;
    }

    private void say(String line) {
        io.out().println(line);
        io.out().flush();
    }
}

package battleship.app.dojo;

import static battleship.app.options.CommonOptions.require;
import static java.util.Objects.requireNonNullElseGet;
import static java.util.stream.Collectors.joining;

import battleship.app.options.CommonOptions;
import battleship.app.options.ExitStatus;
import battleship.bots.Processes;
import battleship.dojo.Kata;
import battleship.formats.Shell;
import battleship.terminal.Interrupt;
import battleship.terminal.Io;
import java.io.IOException;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Test a program in any language against a kata. A COMMAND runs with your rights.")
final class DojoTestCommand implements Callable<Integer> {
    static final String KATA_HELP = "no-conditionals, the default, or solo.";

    private final Io io;

    @Parameters(arity = "0..*", paramLabel = "COMMAND", description = "The command line of the program, in quotes.")
    private List<String> words = new ArrayList<>();

    @Option(names = "--kata", paramLabel = "KATA", description = KATA_HELP)
    private Kata kata = Kata.NO_CONDITIONALS;

    @Mixin
    private StepOptions steps = new StepOptions();

    @Mixin
    private SoloOptions solo = new SoloOptions();

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Play the same games again, or with solo the same guesses.")
    private @Nullable Long seed;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "The longest wait for an answer (10).")
    private int seconds = 10;

    DojoTestCommand(Io io) {
        this.io = io;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        String command = words.size() == 1
                ? words.get(0)
                : words.stream().map(Shell::quote).collect(joining(" "));
        require(kata == Kata.SOLO || !solo.isUsed(), "--games, --roster, --csv and --no-sandbox need --kata solo.");
        require(kata != Kata.SOLO || !steps.isUsed(), "The solo kata has no steps, so it has no --step or --extras.");
        require(solo.isForAClass() || !command.isBlank(), "The command is empty. Name the program, in quotes.");
        require(!solo.isForAClass() || words.isEmpty(), "Give a COMMAND or a --roster, but not both.");
        CommonOptions.atLeastOne("--timeout", seconds);
        long games = requireNonNullElseGet(seed, () -> new SecureRandom().nextLong(1_000_000));
        Duration patience = Duration.ofSeconds(seconds);
        Interrupt interrupt = Interrupt.runs(Processes::shutDown);
        try (interrupt) {
            boolean passed = kata == Kata.SOLO
                    ? solo.test(command, games, patience, io)
                    : steps.test(command, games, patience, io);
            return passed ? 0 : ExitStatus.FAILED;
        }
    }
}

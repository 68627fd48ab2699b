package battleship.app.dojo;

import static battleship.app.options.CommonOptions.require;

import battleship.dojo.steps.Failure;
import battleship.dojo.steps.Step;
import battleship.dojo.steps.Tester;
import battleship.terminal.Io;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Tests a program against the steps of the kata with no conditionals. */
final class StepOptions {
    @Option(names = "--extras", description = "Salvo and three players must pass too.")
    private boolean extras;

    @Option(names = "--step", paramLabel = "N", description = "Run only this step.")
    private @Nullable Integer only;

    boolean isUsed() {
        return extras || only != null;
    }

    boolean test(String command, long seed, Duration patience, Io io) throws IOException, InterruptedException {
        Tester tester = new Tester(command, seed, patience);
        List<Step> left = new ArrayList<>(List.of(Step.values()));
        if (only != null) {
            require(only >= 1 && only <= left.size(), "--step must be from 1 to " + left.size() + ".");
            left.retainAll(List.of(left.get(only - 1)));
        }
        int passed = 0;
        while (!left.isEmpty()) {
            Tester.Progress progress = left.size() > 1 ? tester.runTogether(left) : new Tester.Progress(0, false);
            for (int step = 0; step < progress.passed(); step++) {
                say("passed  " + left.remove(0), io);
                passed++;
            }
            if (left.isEmpty()) {
                break;
            }
            Step step = left.remove(0);
            boolean isOptional = step.isExtra() && !isUsed();
            if (isOptional && progress.answeredWrongly()) {
                say("to do   " + step, io);
                continue;
            }
            // By itself, it may pass after all, and whatever goes wrong is this step's.
            Optional<Failure> failure = tester.run(step);
            if (failure.isEmpty()) {
                say("passed  " + step, io);
                passed++;
            } else if (isOptional) {
                say("to do   " + step, io);
            } else {
                say("FAILED  " + step + "\n", io);
                failure.get().report().forEach(line -> say(line, io));
                say("\nFor the same games again, add --step " + step.number() + " --seed " + seed + ".", io);
                return false;
            }
        }
        if (only == null) {
            say(
                    passed == Step.values().length
                            ? "\nThe kata is done, and both extras."
                            : "\nThe kata is done. To work on the extras, add --extras.",
                    io);
        }
        return true;
    }

    private static void say(String line, Io io) {
        io.out().println(line);
        io.out().flush();
    }
}

package battleship.app.dojo;

import static java.util.stream.Collectors.joining;

import battleship.app.options.ExitStatus;
import battleship.dojo.check.Check;
import battleship.rules.text.Text;
import battleship.terminal.Io;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "List each conditional in Java, Python, JavaScript, TypeScript, Kotlin, C# and Go."
                + " Exit 1 if there is any, or 2 if some code could not be read.")
final class DojoCheckCommand implements Callable<Integer> {
    private final Io io;

    @Parameters(arity = "1..*", paramLabel = "PATH", description = "A source file, or a folder to search.")
    private List<Path> paths = new ArrayList<>();

    @Option(names = "--strict", description = "Exit 1 on a warning too.")
    private boolean strict;

    DojoCheckCommand(Io io) {
        this.io = io;
    }

    @Override
    public Integer call() throws IOException {
        Check check = Check.of(paths);
        check.findings().forEach(finding -> io.out().println(Text.visible(finding.toString())));
        check.faults().forEach(io::complain);
        io.out().flush();
        if (!check.skipped().isEmpty()) {
            io.err()
                    .println(Text.visible(
                            check.skipped().stream().map(Path::toString).collect(joining(", ", "Skipped ", "."))));
        }
        io.err()
                .println("Checked " + count(check.checked().size(), "file") + ": "
                        + count(check.conditionals(), "conditional") + ", " + count(check.warnings(), "warning")
                        + ".");
        if (check.conditionals() > 0 || (strict && check.warnings() > 0)) {
            return ExitStatus.FAILED;
        }
        // Code that could not be read has not passed.
        return check.faults().isEmpty() ? 0 : ExitStatus.BAD_INPUT;
    }

    private static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}

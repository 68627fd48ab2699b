package battleship.app.options;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import battleship.bots.Launch;
import battleship.bots.Sandbox;
import battleship.formats.Shell;
import battleship.solver.play.Level;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How every command that runs bots runs them. */
public final class BotOptions implements Launch.Policy {
    @Option(
            names = "--move-time",
            paramLabel = "MS",
            description = "An external bot's time for each answer. Default: 1000.")
    private int moveTime = 1000;

    @Option(
            names = "--sandbox",
            description = "Run each bot with no network, none of your files, and limits. It needs bubblewrap.")
    private boolean sandbox;

    @Option(names = "--memory", paramLabel = "MB", description = "The memory of a bot in the sandbox. Default: 512.")
    private @Nullable Integer memory;

    @Override
    public Launch launch(List<String> commands, int protocol) {
        int megabytes = requireNonNullElse(memory, 512);
        CommonOptions.atLeastOne("--move-time", moveTime);
        CommonOptions.atLeastOne("--memory", megabytes);
        return new Launch(
                Duration.ofMillis(moveTime),
                protocol,
                isSandboxed() ? Optional.of(Sandbox.open(megabytes, commands)) : Optional.empty());
    }

    /** A level becomes the command line that runs it as others would, in a process of its own. */
    public static String commandLine(String levelOrCommand) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = System.getProperty("java.class.path");
        return Level.named(levelOrCommand)
                .map(level -> Stream.of(java, "-cp", classPath, "battleship.app.Main", "bot", level.toString())
                        .map(Shell::quote)
                        .collect(joining(" ")))
                .orElse(levelOrCommand);
    }

    public void useTheSandbox() {
        sandbox = true;
    }

    /** The same options, for another command line. */
    public List<String> words() {
        List<String> words = new ArrayList<>(List.of("--move-time", Integer.toString(moveTime)));
        if (isSandboxed()) {
            words.add("--sandbox");
        }
        if (memory != null) {
            words.addAll(List.of("--memory", memory.toString()));
        }
        return words;
    }

    /** Only the sandbox can limit memory, so asking for the one is asking for the other. */
    public boolean isSandboxed() {
        return sandbox || memory != null;
    }
}

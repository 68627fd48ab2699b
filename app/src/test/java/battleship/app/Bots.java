package battleship.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import battleship.formats.Shell;
import battleship.testbed.Programs;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Command lines of bots for tests. */
public final class Bots {
    public static final Path STARTER = Launcher.CHECKOUT.resolve("bots/starter.py");
    public static final String PYTHON = "python3 " + quoted("bots/starter.py");
    public static final String JAVASCRIPT = "node " + quoted("bots/starter.js");
    private static final String JVM =
            Shell.quote(Path.of(System.getProperty("java.home"), "bin", "java").toString())
                    + " -XX:TieredStopAtLevel=1 -XX:+UseSerialGC ";
    public static final String JAVA = JVM + quoted("bots/Starter.java");
    /** It knows protocol 1 alone, and ignores the seed. */
    public static final String RELEASED = "python3 " + quoted("app/src/test/resources/bots/protocol-1.py");

    /** Long enough for a busy machine. */
    public static final String PATIENT = "--move-time=20000";

    private Bots() {}

    /** For a test that starts it often: {@link #JAVA} is compiled at every start. */
    public static String compiledJava(Path folder) {
        return compiled(folder, "Starter", Launcher.CHECKOUT.resolve("bots/Starter.java"));
    }

    /** Compiles sources by themselves, and gives the command line that runs them. */
    public static String compiled(Path folder, String main, Path... sources) {
        String[] arguments = Stream.concat(
                        Stream.of("-proc:none", "-encoding", "UTF-8", "-cp", folder, "-d", folder), Stream.of(sources))
                .map(String::valueOf)
                .toArray(String[]::new);
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                .isZero();
        return JVM + "-cp " + Shell.quote(folder.toString()) + " " + main;
    }

    /** A bot that greets, and does this when asked to place or shoot. */
    public static String script(String onMove) {
        return "while read -r word rest; do case $word in hello) echo 'ready <b>Bad</b>';; place|shoot) " + onMove
                + ";; quit) exit;; esac; done";
    }

    /** A bot that places a classic fleet in the top left, and does this when asked to shoot or aim. */
    public static String shooter(String onTurn) {
        return "while read -r word rest; do case $word in hello) echo ready protocol=2 Shooter;; place) echo 'fleet"
                + " Carrier A1 B1 C1 D1 E1; Battleship A2 B2 C2 D2; Cruiser A3 B3 C3; Submarine A4 B4 C4; Destroyer A5 B5';;"
                + " shoot|aim) " + onTurn + ";; quit) exit;; esac; done";
    }

    public static void assumeInstalled(String program) {
        assumeTrue(Programs.find(program, List.of(program), List.of()).isPresent(), program + " is not installed");
    }

    /** The arena's JSON without its figures that a seed does not decide. */
    public static String timeless(String json) {
        return json.replaceAll("\"(microsPerMove|slowestMicros)\":[^,]*", "");
    }

    private static String quoted(String file) {
        return Shell.quote(Launcher.CHECKOUT.resolve(file).toString());
    }
}

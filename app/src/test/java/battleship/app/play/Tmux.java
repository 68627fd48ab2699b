package battleship.app.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import battleship.app.Launcher;
import battleship.formats.Shell;
import battleship.testbed.Programs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A shell in a real terminal, on a tmux server of its own. */
final class Tmux implements AutoCloseable {
    private final Path folder;
    private final String socket;

    Tmux(Path folder, int columns, int rows) throws Exception {
        assumeTrue(Programs.find("tmux", List.of("tmux"), List.of()).isPresent(), "tmux is not installed");
        this.folder = folder;
        socket = Files.createTempDirectory(folder, "t").resolve("s").toString();
        run("-f", "/dev/null", "new-session", "-d", "-x", "" + columns, "-y", "" + rows, "sh");
    }

    /** Runs the launcher. When it ends, the shell says so, with the status and whether the terminal's settings are back. */
    void start(String arguments) throws Exception {
        keys(
                "s=$(stty -g); "
                        + Shell.quote(Launcher.CHECKOUT.resolve("battleship").toString()) + " " + arguments
                        + "; echo status=$? $([ $(stty -g) = $s ] && echo as''-before)",
                "Enter");
    }

    void keys(String... keys) throws Exception {
        run(Stream.concat(Stream.of("send-keys"), Arrays.stream(keys)).toArray(String[]::new));
    }

    /** A button of the mouse, at a column and a row from 0. */
    void mouse(int button, int column, int row) throws Exception {
        keys("-l", "\u001b[<" + button + ";" + (column + 1) + ";" + (row + 1) + "M");
    }

    /** The same as JLine reports it on Windows, where 3 is no button and nothing says that the mouse moved. */
    void windowsMouse(int button, int column, int row) throws Exception {
        keys("-l", "\u001b[M" + (char) (' ' + button) + (char) ('!' + column) + (char) ('!' + row));
    }

    /** Waits for the text, and gives the screen. */
    String see(String text) throws Exception {
        String screen = await(shown -> shown.contains(text));
        assertThat(screen).contains(text);
        return screen;
    }

    /** Waits for the text to go. */
    void seeNo(String text) throws Exception {
        assertThat(await(shown -> !shown.contains(text))).doesNotContain(text);
    }

    private String await(Predicate<String> wanted) throws Exception {
        String screen = run("capture-pane", "-p", "-J");
        for (int look = 0; look < 1200 && !wanted.test(screen); look++) {
            Thread.sleep(50);
            screen = run("capture-pane", "-p", "-J");
        }
        return screen;
    }

    void seeRestored() throws Exception {
        see("as-before");
        assertThat(run("display", "-p", "#{alternate_on} #{mouse_any_flag} #{cursor_flag}")
                        .strip())
                .isEqualTo("0 0 1");
    }

    String run(String... arguments) throws Exception {
        ProcessBuilder builder = new Launcher(folder).command();
        builder.command(Stream.concat(Stream.of("tmux", "-u", "-S", socket), Arrays.stream(arguments))
                .toList());
        return new String(
                builder.redirectErrorStream(true).start().getInputStream().readAllBytes(), UTF_8);
    }

    @Override
    public void close() throws Exception {
        run("kill-server");
    }
}

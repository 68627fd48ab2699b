package battleship.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.function.Predicate.not;

import battleship.console.draw.Display;
import battleship.console.draw.Medium;
import battleship.console.draw.Palette;
import battleship.console.draw.TextDisplay;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import battleship.solver.review.SunkShips;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The program's surroundings.
 *
 * @param in standard input
 * @param out standard output, in UTF-8
 * @param err standard error, in UTF-8
 * @param medium what the first two are attached to
 * @param dataFolder where saved games live
 */
public record Io(InputStream in, PrintStream out, PrintStream err, Medium medium, Path dataFolder) {
    public static Io system() {
        return new Io(
                System.in,
                new PrintStream(
                        new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16), false, UTF_8),
                new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
                Medium.detected(),
                platformDataFolder().resolve("battleship"));
    }

    public boolean isTerminal() {
        return medium != Medium.PIPE;
    }

    public Display display() {
        return new TextDisplay(out, medium, Palette.detected(medium), SunkShips::proven);
    }

    /** Nothing is shown of what is typed. A script has nobody to ask. */
    public Optional<String> askForPassword(Message why) {
        return Optional.ofNullable(System.console()).filter(any -> isTerminal()).map(console -> {
            display().say(why);
            display().prompt(Message.of("connection.password-prompt"));
            char[] typed = console.readPassword();
            return typed == null ? "" : new String(typed);
        });
    }

    public void ring() {
        if (isTerminal()) {
            out.print('\007');
            out.flush();
        }
    }

    public void complain(Message message) {
        complain(message.text());
    }

    /** For words that are not in the catalogue: those of a library, or for an operator. */
    public void complain(String message) {
        out.flush();
        err.println("battleship: " + Text.visible(message));
    }

    private static Path platformDataFolder() {
        String system = System.getProperty("os.name");
        Path home = folder("HOME").orElseGet(() -> Path.of(System.getProperty("user.home")));
        return folder("XDG_DATA_HOME").orElseGet(() -> {
            if (system.startsWith("Windows")) {
                return folder("LOCALAPPDATA").orElse(home.resolve("AppData/Local"));
            }
            return home.resolve(system.startsWith("Mac") ? "Library/Application Support" : ".local/share");
        });
    }

    private static Optional<Path> folder(String variable) {
        return Optional.ofNullable(System.getenv(variable))
                .filter(not(String::isEmpty))
                .map(Path::of);
    }
}

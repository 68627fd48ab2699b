package battleship.app.serve;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import battleship.app.options.ExitStatus;
import battleship.formats.input.BadInput;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import battleship.server.site.Site;
import battleship.terminal.Io;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(description = "Write the browser game as static files, for any web host.")
public final class SiteCommand implements Callable<Integer> {
    private static final long LARGER_THAN_OURS = 1 << 20;

    private final Io io;

    @Parameters(paramLabel = "DIR", description = "Made if it is missing. Other files in it are left alone.")
    private Path folder = Path.of("");

    public SiteCommand(Io io) {
        this.io = io;
    }

    @Override
    public Integer call() {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new BadInput(Message.of("site.not-a-folder")).in(folder);
        }
        Site site = Site.standalone();
        if (!site.files().containsKey(site.folder() + "worker.js")) {
            io.complain(Message.of("site.no-engine"));
            return ExitStatus.FAILED;
        }
        Path file = folder;
        try {
            for (String path : site.files().keySet()) {
                file = folder.resolve(path);
                if (!path.startsWith(site.folder()) && isSomeoneElses(file)) {
                    throw new BadInput(Message.of("site.not-ours")).in(file);
                }
            }
            for (Map.Entry<String, byte[]> each : site.files().entrySet()) {
                file = folder.resolve(each.getKey());
                write(file, each.getValue());
            }
        } catch (IOException failure) {
            throw BadInput.of(failure).in(file);
        }
        io.out()
                .println(Message.of("site.written")
                        .with("folder", Text.visible(folder.toString()))
                        .text());
        return 0;
    }

    private static boolean isSomeoneElses(Path file) throws IOException {
        return Files.exists(file, NOFOLLOW_LINKS)
                && !(Files.isRegularFile(file, NOFOLLOW_LINKS)
                        && Files.size(file) < LARGER_THAN_OURS
                        && Site.namesAVersion(Files.readAllBytes(file)));
    }

    /** Whole or not at all, since a host may be serving the folder. A temporary file would be unreadable to the host. */
    private static void write(Path file, byte[] content) throws IOException {
        Files.createDirectories(file.toAbsolutePath().getParent());
        Path draft = file.resolveSibling("." + UUID.randomUUID());
        try {
            Files.move(Files.write(draft, content), file, ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}

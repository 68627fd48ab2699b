package battleship.terminal.online;

import battleship.formats.Audit;
import battleship.formats.input.BadInput;
import battleship.formats.input.FileLocks;
import battleship.rules.Contest;
import battleship.rules.Seat;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Seats' tokens, kept for rejoining. One that is in use is locked, so two people can play from one account. */
final class Tickets implements AutoCloseable {
    private final Path folder;
    private final List<FileChannel> inUse = new ArrayList<>();

    Tickets(Path folder) {
        this.folder = folder;
    }

    /** A token is only ever sent to the server that gave it. */
    Optional<String> claim(Api.Link link) {
        for (Seat seat : Seat.forPlayers(Contest.BATTLE.mostPlayers())) {
            Path file = file(link, seat);
            try {
                if (Files.exists(file)) {
                    String token = Files.readString(file).strip();
                    if (token.matches("\\w+") && lock(file)) {
                        return Optional.of(token);
                    }
                }
            } catch (IOException failure) {
                throw new BadInput(BadInput.describe(failure) + ".").in(file);
            }
        }
        return Optional.empty();
    }

    void keep(Api.Link link, Seat seat, String token) throws IOException {
        Files.createDirectories(folder);
        // A temporary file is for its owner's eyes only.
        Path draft = Files.writeString(Files.createTempFile(folder, "new", ""), token);
        lock(Files.move(draft, file(link, seat), StandardCopyOption.REPLACE_EXISTING));
    }

    @Override
    public void close() throws IOException {
        for (FileChannel channel : inUse) {
            channel.close();
        }
    }

    private boolean lock(Path file) throws IOException {
        FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE);
        inUse.add(channel);
        return FileLocks.claim(channel);
    }

    private Path file(Api.Link link, Seat seat) {
        return folder.resolve(Audit.sha256(link.toString()).substring(0, 24) + "-" + seat.index());
    }
}

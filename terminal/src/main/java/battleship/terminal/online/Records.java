package battleship.terminal.online;

import static java.util.Objects.requireNonNullElse;

import battleship.formats.Shell;
import battleship.rules.words.Message;
import battleship.terminal.saved.LevelRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The records of finished online games, which are kept beside those of the games on this machine. */
record Records(Path dataFolder) {
    private static final Pattern NAME = Pattern.compile("online-(\\w+)\\.jsonl");

    /** Says where it is kept, or that it is not. */
    Message keep(RemoteGame game) {
        try {
            Path file = folder().resolve("online-" + game.link().game() + ".jsonl");
            if (!Files.exists(file)) {
                new SecretFiles(folder()).write(file, game.record());
                new LevelRecord(dataFolder).takeIn(List.of(file));
            }
            return Shell.lookingBackAt(file);
        } catch (IOException | Api.Declined | ShutOut failure) {
            return Message.of("leaving.record-not-saved")
                    .with("link", game.link().toString());
        }
    }

    List<String> gameIds() {
        return Stream.of(requireNonNullElse(folder().toFile().list(), new String[0]))
                .map(NAME::matcher)
                .filter(Matcher::matches)
                .map(name -> name.group(1))
                .toList();
    }

    private Path folder() {
        return dataFolder.resolve("games");
    }
}

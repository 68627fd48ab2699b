package battleship.arena;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import battleship.formats.input.BadInput;
import battleship.rules.text.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/**
 * Where a run keeps the records of its games.
 *
 * @param folder which exists
 * @param games how many the run has, so that their numbers sort
 */
public record RecordFolder(Path folder, long games) {
    /** At four bytes each, these still leave a file's name short enough. */
    private static final int CHARACTERS_OF_NAMES = 48;

    /** Nothing is overwritten. Another run's game of the same number takes another name. Any names follow the number. */
    public Path save(long game, List<String> players, String record) {
        String name = "game-"
                + StringUtils.leftPad(Long.toString(game), Long.toString(games).length(), '0')
                + (players.isEmpty() ? "" : names(players));
        byte[] bytes = record.getBytes(UTF_8);
        for (int run = 1; ; run++) {
            Path file = folder.resolve(name + (run == 1 ? "" : "-" + run) + ".jsonl");
            try {
                if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                    Files.write(file, bytes, StandardOpenOption.CREATE_NEW);
                    return file;
                }
                // A resumed run plays again the matches that were under way.
                if (Files.isRegularFile(file)
                        && Files.size(file) == bytes.length
                        && Arrays.equals(Files.readAllBytes(file), bytes)) {
                    return file;
                }
            } catch (IOException failure) {
                throw cannotWrite(file, failure);
            }
        }
    }

    static UncheckedIOException cannotWrite(Path file, IOException failure) {
        return new UncheckedIOException("Cannot write " + file + ": " + BadInput.describe(failure) + ".", failure);
    }

    private static String names(List<String> players) {
        return players.stream()
                .map(name ->
                        Text.cut(name.replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "_"), CHARACTERS_OF_NAMES / players.size()))
                .collect(joining("-v-", "-", ""));
    }
}

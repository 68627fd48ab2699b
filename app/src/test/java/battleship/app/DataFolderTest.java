package battleship.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataFolderTest {
    @TempDir
    Path folder;

    private static String rights(Path path) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
    }

    private static Path openToAll(Path path) throws IOException {
        return Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwxr-xr-x"));
    }

    @Test
    void anUnfinishedGameIsItsOwnersAloneWhereverItIsSaved() throws IOException {
        Path data = folder.resolve("data");
        Run.of(data, "A1\n", "play", "--fleet", "random", "--save", folder.resolve("here.jsonl"))
                .ok();
        Run.of(data, "A1\n", "daily").ok();

        assertThat(rights(folder.resolve("here.jsonl"))).isEqualTo("rw-------");
        assertThat(rights(data.resolve("unfinished"))).isEqualTo("rwx------");
        try (Stream<Path> games = Files.walk(data.resolve("games"))) {
            assertThat(games)
                    .hasSize(2)
                    .allSatisfy(path -> assertThat(rights(path)).endsWith("------"));
        }
    }

    @Test
    void anyCommandClosesWhatWasOpenAndFollowsNoLinkOut() throws IOException {
        Path data = folder.resolve("data");
        List<String> secrets = List.of("games/a.jsonl", "online/a.notes", "online/bots/a", "contests/a-123");
        for (String name : secrets) {
            Path file = data.resolve(name);
            openToAll(Files.createDirectories(file.getParent()));
            openToAll(Files.createFile(file));
        }
        Path elsewhere = openToAll(Files.createFile(folder.resolve("elsewhere")));
        Files.createSymbolicLink(data.resolve("games/link"), elsewhere);

        Run.of(data, "", "rules").ok();

        for (String name : secrets) {
            assertThat(List.of(
                            rights(data.resolve(name)),
                            rights(data.resolve(name).getParent())))
                    .containsOnly("rwx------");
        }
        assertThat(rights(elsewhere)).isEqualTo("rwxr-xr-x");
    }
}

package battleship.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Preset;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(180)
class PackageIT {
    @TempDir
    Path folder;

    @Test
    void thePackagePlaysAGameThroughALinkFromAPathWithSpaces() throws Exception {
        Launcher launcher = new Launcher(folder);
        String name = launcher.run("", "--version").out().strip().replace(' ', '-');
        Path unpacked = Files.createDirectory(folder.resolve("my games"));
        launcher.run(
                        launcher.command()
                                .command(
                                        "tar",
                                        "-xzf",
                                        Launcher.CHECKOUT
                                                .resolve("app/target/" + name + ".tar.gz")
                                                .toString(),
                                        "-C",
                                        unpacked.toString()),
                        "")
                .ok();
        Path home = unpacked.resolve(name);
        Path link = Files.createSymbolicLink(folder.resolve("bs"), folder.relativize(home.resolve("bin/battleship")));
        ProcessBuilder play =
                launcher.command().command(link.toString(), "play", "--fleet", "random", "--players", "human,expert");
        play.environment().put("XDG_CACHE_HOME", folder.resolve("cache").toString());

        assertThat(launcher.run(play, Run.everyCell(Preset.CLASSIC)).ok()).contains(" wins!");
        assertThat(unpacked.toFile().list()).containsExactly(name);
        assertThat(home.resolve("bin/battleship.cmd")).content(UTF_8).contains("\r\n");
        assertThat(home.resolve("completion/battleship.bash")).content(UTF_8).contains("--anonymous-hits");
        assertThat(home.resolve("licences/THIRD-PARTY.txt")).content(UTF_8).contains("picocli", "preact");
        assertThat(Launcher.CHECKOUT.resolve("app/target/" + name + ".zip")).isNotEmptyFile();
        assertTheLinksOfTheDocsLeadSomewhere(home.resolve("docs"));
    }

    private static void assertTheLinksOfTheDocsLeadSomewhere(Path docs) throws IOException {
        Pattern link = Pattern.compile("]\\((\\.\\./[^)#]+)");
        try (DirectoryStream<Path> pages = Files.newDirectoryStream(docs, "*.md")) {
            for (Path page : pages) {
                link.matcher(Files.readString(page))
                        .results()
                        .forEach(found ->
                                assertThat(docs.resolve(found.group(1))).exists());
            }
        }
    }
}

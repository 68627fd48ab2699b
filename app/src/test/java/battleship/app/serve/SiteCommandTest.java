package battleship.app.serve;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.app.Run;
import battleship.server.site.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SiteCommandTest {
    @TempDir
    Path folder;

    private Run site(Path where) {
        return Run.of(folder, "", "site", where);
    }

    @Test
    void everyFileIsWrittenIntoANewFolder() {
        Path site = folder.resolve("public/a game");

        assertThat(site(site).ok()).contains(site.toString());
        Site.standalone()
                .files()
                .forEach((path, content) -> assertThat(site.resolve(path)).hasBinaryContent(content));
    }

    @Test
    void anUpdateKeepsTheEarlierVersionAndOtherFiles() throws IOException {
        String earlier = "static/battleship-0123456789ab/";
        Files.writeString(Files.createDirectories(folder.resolve(earlier)).resolve("main.js"), "earlier");
        Files.writeString(folder.resolve("index.html"), "<script src=./" + earlier + "main.js>");
        Files.writeString(folder.resolve("CNAME"), "mine");

        site(folder).ok();
        site(folder).ok();

        assertThat(folder.resolve("index.html"))
                .content()
                .contains(Site.standalone().folder());
        assertThat(folder.resolve(earlier + "main.js")).hasContent("earlier");
        assertThat(folder.resolve("CNAME")).hasContent("mine");
    }

    @ParameterizedTest
    @ValueSource(strings = {"index.html", "manifest.json", "service-worker.js", "static"})
    void aFileOfTheUsersIsNamedAndNothingIsWritten(String name) throws IOException {
        Files.writeString(folder.resolve(name), "mine");

        assertThat(site(folder).refused()).contains(folder.resolve(name).toString());
        assertThat(folder.toFile().list()).containsExactly(name);
        assertThat(folder.resolve(name)).hasContent("mine");
    }

    @Test
    void aFileIsNotAFolder() throws IOException {
        assertThat(site(Files.writeString(folder.resolve("notes"), "mine")).refused())
                .contains("notes: This is a file, not a folder.");
    }
}

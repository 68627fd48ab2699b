package battleship.arena.roster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.formats.input.BadInput;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RosterTest {
    @TempDir
    Path folder;

    private List<String> read(Path source) {
        return Roster.read(source).stream()
                .map(entry -> entry.label() + ": "
                        + entry.fault().orElse(entry.command().replace(folder.toString(), "")))
                .toList();
    }

    private void submit(String... files) throws IOException {
        for (String file : files) {
            Files.createDirectories(folder.resolve(file).getParent());
            Files.createFile(folder.resolve(file));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Zoë Li = X=1 python3 'my bot.py'\nBo = hard",
                "\uFEFF# Class 9b\r\n\r\nName = Command\r\n  Zoë Li\t=\tX=1 python3 'my bot.py'  \r\nBo=hard\r\n,,\r\n",
                "Zoë\u00A0Li\u00A0= X=1\u00A0python3 ‘my bot.py’\n\"Bo = hard\"\n"
            })
    void aFileIsReadAsPeopleSaveIt(String text) throws IOException {
        for (Charset charset : List.of(UTF_8, StandardCharsets.UTF_16)) {
            assertThat(read(Files.writeString(folder.resolve("class.txt"), text, charset)))
                    .containsExactly("Zoë Li: X=1 python3 'my bot.py'", "Bo: hard");
        }
    }

    @ParameterizedTest
    @CsvSource({"Bo: hard, NAME = COMMAND", "ADA = hard, on line 1 too", "= hard, name", "B\u001bo = hard, <U+001B>"})
    void aLineThatIsNoEntrantIsNamed(String line, String cause) throws IOException {
        Path file = Files.writeString(folder.resolve("class.txt"), "Ada = easy\n" + line);

        assertThatThrownBy(() -> Roster.read(file))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("class.txt", "line 2", cause);
    }

    @Test
    void eachFileOrFolderIsAnEntrant() throws IOException {
        submit("ada.py", "bo/mine.js", "bo/notes.txt", "cy/upload/helper.py", "cy/upload/Main.java", "cy/__MACOSX/x");
        submit("di/run", "di/bot.py", "e;d.sh", ".DS_Store", "README.md");

        assertThat(read(folder))
                .containsExactly(
                        "ada: python3 /ada.py",
                        "bo: cd /bo && node ./mine.js",
                        "cy: cd /cy/upload && java ./Main.java",
                        "di: cd /di && sh ./run",
                        "e;d: sh '/e;d.sh'");
    }

    @Test
    void aSubmissionWithNothingToRunIsSetAside() throws IOException {
        submit("ada.zip", "bo/one.py", "bo/two.py", "cy/essay.pdf");
        Files.createSymbolicLink(Files.createDirectory(folder.resolve("di")).resolve("link"), folder.resolve("bo"));

        assertThat(read(folder))
                .satisfiesExactly(
                        ada -> assertThat(ada).contains("must be unpacked"),
                        bo -> assertThat(bo).contains("2 programs"),
                        cy -> assertThat(cy).contains("no program"),
                        di -> assertThat(di).contains("no program"));
    }

    @Test
    void anEmptyRosterIsRefused() {
        assertThatThrownBy(() -> Roster.read(folder)).hasMessageContaining("no entrants");
    }
}

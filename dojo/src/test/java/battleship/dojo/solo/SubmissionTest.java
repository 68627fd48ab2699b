package battleship.dojo.solo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SubmissionTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ada.py                              |                                            | python3 ./ada.py
            ada/board.py ada/main.py            |                                            | python3 ./main.py
            ada/solo/ships.py ada/solo/test_a.py |                                           | python3 ./ships.py
            ada/package.json ada/main.js        | {"scripts":{"start-game":"node src/a.js"}} | node src/a.js
            ada/package.json                    | {"scripts":{"start-game":"tsx a.ts"}}      | npm run --silent start-game
            ada/package.json ada/index.js       | {}                                         | node ./index.js
            ada/run ada/main.py                 |                                            | sh ./run
            ada/src/a/Game.java ada/src/test/T.java | package a; class Game { void main() {} } | a.Game
            """)
    void theGameIsFound(String files, String text, String command) throws IOException {
        for (String name : files.split(" ")) {
            write(name, text == null ? "" : text);
        }
        write("node_modules/x/index.js", "");
        write("package.json", "{}");

        assertThat(Submission.allIn(folder)).singleElement().satisfies(submission -> {
            assertThat(submission.student()).isEqualTo("ada");
            assertThat(submission.start().command()).isEqualTo(command);
        });
    }

    @Test
    void whatCannotBeStartedIsToldWhy() throws IOException {
        Path zip = write("ada.zip", "");
        write("bo/one.py", "");
        write("bo/two.py", "");
        Path link = Files.createSymbolicLink(folder.resolve("cy"), folder.resolve("bo"));

        assertThatThrownBy(new Submission(zip)::start).hasMessageContaining("An archive must be unpacked");
        assertThatThrownBy(new Submission(folder.resolve("bo"))::start).hasMessageContaining("It has 2 programs");
        assertThatThrownBy(new Submission(link)::start).hasMessageContaining("It is a link");
    }

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}

package battleship.dojo.check;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.formats.input.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckTest {
    private static final String ONE_IF = "if a: pass\n";

    @TempDir
    Path folder;

    /** In a sample, a line's comment lists what must be found there. Nothing may be found on any other line. */
    @ParameterizedTest
    @CsvSource({
        "Sample.java, java",
        "sample.py, py",
        "sample.js, js mjs cjs jsx ts tsx",
        "sample.ts, ts mts",
        "sample.jsx, js jsx tsx",
        "Sample.kt, kt kts",
        "Sample.cs, cs",
        "sample.go, go"
    })
    void findsWhatASampleIsMarkedWithAndNothingElse(String sample, String extensions) throws IOException {
        String code = sample(sample);
        List<String> expected = new ArrayList<>();
        List<String> lines = code.lines().toList();
        for (int line = 0; line < lines.size(); line++) {
            String[] marked = lines.get(line).split("(//|#)> ", -1);
            for (String construct : marked.length == 2 ? marked[1].split(" ", -1) : new String[0]) {
                expected.add(line + 1 + " " + construct);
            }
        }
        for (String extension : extensions.split(" ", -1)) {
            write("a." + extension, code);
        }

        Check check = check();

        assertThat(check.faults()).isEmpty();
        assertThat(check.checked()).hasSameSizeAs(extensions.split(" ", -1));
        for (Path file : check.checked()) {
            assertThat(check.findings().stream()
                            .filter(finding -> finding.file().equals(file))
                            .map(finding -> finding.line() + " " + finding.construct()))
                    .as(file.toString())
                    .containsExactlyElementsOf(expected);
        }
    }

    @Test
    void theSamplesShowEveryConstruct() throws IOException {
        String samples = sample("Sample.java") + sample("sample.py") + sample("sample.js");

        assertThat(Construct.values()).allMatch(construct -> samples.contains("> " + construct));
    }

    @Test
    void aFindingHasItsPlaceItsCodeAndAHint() throws IOException {
        Path file = write("a.py", "x = '🚢'\nx = é or {True: 1}\nassert x\n");

        assertThat(check().findings())
                .map(Finding::toString)
                .containsExactly(
                        file + ":2: short-circuit or. Hint: chain two searches, or search with a default.",
                        file + ":2: true or false picks a value (True). Hint: name the alternatives as a player would.",
                        file + ":3: warning: assert is an if that throws. Hint: return a refusal as a value.");
    }

    @Test
    void linesAreCountedHoweverAnEditorSavedThem() throws IOException {
        String code = "# café, déjà vu\n\n" + ONE_IF;
        write("windows.py", "\uFEFF" + code.replace("\n", "\r\n"));
        write("mac.py", code.replace("\n", "\r"));
        Files.writeString(folder.resolve("wide.PY"), code, UTF_16);
        Files.writeString(folder.resolve("western.py"), code, Charset.forName("windows-1252"));

        assertThat(check().findings()).map(Finding::line).containsExactly(3, 3, 3, 3);
    }

    @Test
    void aNotebookIsReportedByItsOwnLines() throws IOException {
        write("a.ipynb", """
                {"cells": [
                 {"source": ["if this or that\\n"], "cell_type": "markdown"},
                 {"source": [
                   "%matplotlib inline\\n",
                   "!pip install a || true\\n",
                   "x = a or b"],
                  "outputs": [{"text": ["if a: pass"]}], "cell_type": "code"},
                 {"cell_type": "code", "source": "x = 1\\nwhile x: pass"}]}
                """);
        write("empty.ipynb", "{\"cells\": []}");

        Check check = check();

        assertThat(check.faults()).isEmpty();
        assertThat(check.findings()).map(Finding::line).containsExactly(6, 8);
    }

    @Test
    void buildOutputAndDependenciesAreSkippedUnlessNamed() throws IOException {
        for (String name : List.of(
                "target/a.py",
                "web/dist/a.py",
                "src/node_modules/a.py",
                ".git/a.py",
                "anywhere/pyvenv.cfg",
                "anywhere/a.py",
                "a.min.js",
                "eslint.config.js",
                "build.gradle.kts",
                "obj/project.assets.json",
                "bin/a.py",
                "Makefile",
                "notes.md")) {
            write(name, ONE_IF);
        }
        write("game", "\177ELF\0");
        Path own = write("src/game/target/a.py", ONE_IF);

        Check check = check();

        assertThat(check.findings()).map(Finding::file).containsExactly(own);
        assertThat(check.faults()).isEmpty();
        assertThat(check.skipped())
                .map(path -> folder.relativize(path).toString())
                .containsExactly(
                        "a.min.js",
                        "anywhere",
                        "bin",
                        "build.gradle.kts",
                        "eslint.config.js",
                        "game",
                        "obj",
                        "src/node_modules",
                        "target",
                        "web/dist");
        assertThat(Check.of(List.of(folder.resolve("target"), folder.resolve("src/game")))
                        .conditionals())
                .isEqualTo(2);
    }

    @Test
    void aFileIsCheckedOnceWhereverLinksLead() throws IOException {
        Path file = write("game/a.py", ONE_IF);
        Files.createSymbolicLink(folder.resolve("game/up"), folder);
        Files.createSymbolicLink(folder.resolve("game/b.py"), file);
        Files.createSymbolicLink(folder.resolve("itself.py"), folder.resolve("itself.py"));

        Check check = Check.of(List.of(folder, file));

        assertThat(check.findings()).hasSize(1);
        assertThat(check.skipped()).containsExactly(folder.resolve("itself.py"));
    }

    @Test
    void whatCannotBeCheckedIsNamedAndTheRestGoesOn() throws IOException {
        write("a.py", "x = 1\ny = = 2\n" + ONE_IF);
        write("b.java", "class B {\n  int b = 1\n}\n");
        write("b.py", "\0\1\2");
        write("c.py", "x = 1\n".repeat(200_000));
        write("d.ipynb", "{");
        write("d.js", "a&&".repeat(100_000) + "a");
        write("e.rb", "puts 1 if a");
        Path good = write("f.py", ONE_IF);

        Check check = check();

        assertThat(check.faults())
                .satisfiesExactly(
                        fault -> assertThat(fault).contains("a.py: Cannot parse line 2 as Python"),
                        fault -> assertThat(fault).contains("b.java: Cannot parse line 2 as Java"),
                        fault -> assertThat(fault).contains("b.py: This is not a text file"),
                        fault -> assertThat(fault).contains("c.py: The file is over the limit of 1 MiB"),
                        fault -> assertThat(fault).contains("d.ipynb: This notebook is not JSON"),
                        fault -> assertThat(fault).contains("d.js: A line is over the limit of 10,000"),
                        fault -> assertThat(fault).contains("e.rb: Not checked", "Kotlin, C#, Go"));
        assertThat(check.checked()).containsExactly(good);
        assertThat(check.conditionals()).isEqualTo(2);
    }

    @Test
    void aPathWithNoSourceHasNotPassed() throws IOException {
        write("game/Notice.java", "class Notice {}");
        write("tools/eslint.config.js", "");
        write("tools/README.md", "");

        Check check = Check.of(List.of(folder.resolve("game"), folder.resolve("tools")));

        assertThat(check.checked()).containsExactly(folder.resolve("game/Notice.java"));
        assertThat(check.faults()).singleElement().asString().contains("tools: There is no source file here");
    }

    @Test
    void aValueIsFollowedFromFileToFileButNotFromLanguageToLanguage() throws IOException {
        write("board.py", "ROWS = range(1, 11)\n");
        Path game = write("game.py", "from board import ROWS\nfor row in ROWS: pass\n");
        write("game.js", "for (const row of ROWS) {}");

        assertThat(check().findings()).map(Finding::file).containsExactly(game);
    }

    @Test
    void aValueThatDependsOnItselfOrOnAVeryLongTrailIsGivenUp() throws IOException {
        write("a.py", "a = b\nb = a\nwords[a]\nwords[(1" + "\n+ n".repeat(1_000) + ")]\n");

        assertThat(check().findings()).isEmpty();
    }

    @Test
    void aMissingPathIsRefused() {
        assertThatThrownBy(() -> Check.of(List.of(folder.resolve("gone"))))
                .isInstanceOf(BadInput.class)
                .hasMessageEndingWith("gone: No such file or folder.");
    }

    private Check check() throws IOException {
        return Check.of(List.of(folder));
    }

    private Path write(String name, String code) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, code);
    }

    private static String sample(String name) throws IOException {
        try (InputStream in = requireNonNull(CheckTest.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}

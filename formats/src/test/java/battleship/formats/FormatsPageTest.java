package battleship.formats;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.formats.fleets.FleetFile;
import battleship.formats.shots.ShotLogFile;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.placing.Dock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The manual's examples mean what it says. */
class FormatsPageTest {
    private static final Rules CLASSIC = Preset.CLASSIC.rules();
    private static final String EXAMPLE_ROW = "(?m)^\\| [^|]+ \\| `([^`]+)` \\| `([^`]+)` \\|$";

    private static List<MatchResult> found(String page, String from, String to, String pattern) throws IOException {
        String text = Files.readString(Path.of("../docs", page));
        int start = text.indexOf(from);
        List<MatchResult> found = Pattern.compile(pattern)
                .matcher(text.substring(start, text.indexOf(to, start + 1)))
                .results()
                .toList();
        assertThat(found).isNotEmpty();
        return found;
    }

    private static String placed(String line) {
        Dock dock = FleetFile.place(line, Dock.empty(CLASSIC)).orElseThrow();
        return String.join("; ", FleetFile.print(dock.placed(), CLASSIC.cellNames()));
    }

    @Test
    void theWholeFilesAreRead() throws IOException {
        for (MatchResult block : found("formats.md", "## Fleet files", "## Shot logs", "(?s)```fleet\n(.*?)```")) {
            assertThat(FleetFile.parse(block.group(1), Dock.empty(CLASSIC)).ships())
                    .hasSize(5);
        }
        for (MatchResult block : found("formats.md", "## Shot logs", "## Game records", "(?s)```shots\n(.*?)```")) {
            assertThat(ShotLogFile.parse(block.group(1), CLASSIC).clues())
                    .hasSameSizeAs(block.group(1).lines().toList());
        }
    }

    @Test
    void eachLineMeansWhatItsTableSays() throws IOException {
        for (MatchResult row : found("formats.md", "## Fleet files", "## Shot logs", EXAMPLE_ROW)) {
            assertThat(placed(row.group(1))).isEqualTo(row.group(2));
        }
        for (MatchResult row : found("formats.md", "## Shot logs", "## Game records", EXAMPLE_ROW)) {
            assertThat(ShotLogFile.typed(List.of(row.group(1)), CLASSIC).orElseThrow().clues().stream()
                            .map(clue -> clue.text(CLASSIC.cellNames()))
                            .collect(joining("; ")))
                    .isEqualTo(row.group(2));
        }
    }

    @Test
    void whatThePlayerIsToldToTypePlacesShips() throws IOException {
        for (MatchResult example :
                found("playing.md", "## Typing your moves", "| Firing |", "`([^`\n]*[A-J]\\d[^`\n]*)`")) {
            assertThat(placed(example.group(1))).isNotEmpty();
        }
    }
}

package battleship.dojo;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.dojo.check.Check;
import battleship.dojo.check.Finding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the project to its own kata. CheckTest shows each conditional and disguise being found. */
class NoConditionalsTest {
    private static final Path CHECKOUT = Path.of(System.getProperty("checkout"));

    /** One entry for each warning that docs/no-conditionals.md defends. */
    private static final List<String> DEFENDED = List.of(
            "Direction COUNTING",
            "Expect SEARCH_FOR_KNOWN",
            "History STREAM_LOOP",
            "Layout STREAM_LOOP",
            "Dialogue STREAM_LOOP");

    @Test
    void rulesAndConsoleHaveNoConditionalAndOnlyTheDefendedDisguises() throws IOException {
        List<Finding> findings = findings("rules", "console");

        assertThat(findings)
                .filteredOn(found -> !DEFENDED.contains(entry(found)))
                .isEmpty();
        assertThat(findings).map(NoConditionalsTest::entry).containsExactlyInAnyOrderElementsOf(DEFENDED);
    }

    @Test
    void theDocsPageDefendsEachOfThem() throws IOException {
        String page = Files.readString(CHECKOUT.resolve("docs/no-conditionals.md"));

        assertThat(DEFENDED)
                .allSatisfy(entry -> assertThat(page).containsPattern("\\| `" + entry.replaceFirst(" .*", "\\\\b")));
    }

    @Test
    void theModelAnswersAndTheStartersHaveNeither() throws IOException {
        assertThat(findings(
                        "dojo/src/main/java/battleship/dojo/answer",
                        "dojo/src/test/java/battleship/dojo/answer",
                        "dojo/src/main/python",
                        "dojo/src/main/resources/battleship/dojo/starters/no-conditionals"))
                .isEmpty();
    }

    private static List<Finding> findings(String... folders) throws IOException {
        List<Path> paths = Stream.of(folders).map(CHECKOUT::resolve).toList();
        Check check = Check.of(paths);

        assertThat(check.faults()).isEmpty();
        assertThat(paths).allMatch(folder -> check.checked().stream().anyMatch(file -> file.startsWith(folder)));
        return check.findings();
    }

    private static String entry(Finding finding) {
        return finding.file().getFileName().toString().replace(".java", " ") + finding.construct();
    }
}

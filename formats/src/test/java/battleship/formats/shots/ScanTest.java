package battleship.formats.shots;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Disclosure;
import battleship.rules.Preset;
import battleship.rules.Rules;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScanTest {
    private static String read(Rules rules, String... lines) {
        return ShotLogFile.read(List.of(lines), rules)
                .match(
                        log -> log.clues().stream()
                                .map(clue -> clue.text(rules.cellNames()))
                                .collect(Collectors.joining(" / ")),
                        refusal -> refusal.sentence().english());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "B2 C2 B3 C3 contact | B2 C2 B3 C3 contact",
                "c3, b2: Clear | B2 C3 clear",
                "B2 C2 no contact | B2 C2 clear",
                "3. B2-D2 contact | B2 C2 D2 contact",
                "E5 contact | E5 contact",
                "B2 hit / B2 C2 contact / C2 hit / B2 C2 D2 clear / D2 miss | B2 hit / B2 C2 contact / C2 hit / B2 C2 D2 clear / D2 miss"
            })
    void aScanIsItsCellsAndItsAnswerAndRepeatsNoShot(String written, String meant) {
        assertThat(read(Preset.ARSENAL.rules(), written.split(" / "))).isEqualTo(meant);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "B2 C2 contact clear | A scan has one answer",
                "B2 C2 contact Carrier | A scan has one answer",
                "B2 C2 2 hits contact | A scan has one answer",
                "sonar E5 clear | \"SONAR\" is not a cell",
                "B2-D4 clear | Write out each cell",
                "B2 K2 clear | K2"
            })
    void whatCouldBeAnotherScanIsRefused(String written, String why) {
        assertThat(read(Preset.ARSENAL.rules(), written)).startsWith("line 1").contains(why);
    }

    @Test
    void aSinkingIsRefusedWhereNoneIsTold() {
        assertThat(read(Preset.CLASSIC.rules().with(Disclosure.UNTOLD), "A1 hit", "B1 sunk"))
                .contains("line 2", "a sinking is not told");
    }
}

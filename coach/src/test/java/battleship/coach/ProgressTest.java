package battleship.coach;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.coach.progress.ProgressLog;
import battleship.coach.proof.Codes;
import battleship.rules.Fleet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProgressTest {
    private static final String LESSON = "2026-12-24T09:00:00 lesson rules";

    private final Learner ada = new Learner();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "\u0000\u0000",
                "yesterday lesson middle",
                "2026-12-24T09:00:00 puzzle 1f wounded 900 sol",
                "2026-12-24T09:00:00 puzzle 1f luck 900 solved",
                "2026-12-24T09:00:00 keep A1E1,A1D1,A3C3,A4C4,F7G7",
                "2026-12-24T09:00:00 keep A1E1,A2D2,A3C3,A4C4,K7L7",
                "2026-12-24T09:00:00 mistake A1E1,A2D2,A3C3,A4C4,F7G7 B2B2",
                "2026-12-24T09:00:00 mistake A1E1,A2D2,A3C3,A4C4,F7G7 "
            })
    void damagedProgressIsToldAndLeftAloneUntilItIsRepaired(String damaged) {
        List<String> stored = List.of(ProgressLog.HEADER, damaged, LESSON);
        ada.lines.addAll(stored);

        ada.log.finished("hiding");

        assertThat(ada.open("").words()).contains("damaged at line 2", "Finished: 2 of 7");
        assertThat(ada.lines).isEqualTo(stored);

        assertThat(ada.choose("Repair").words()).doesNotContain("damaged");
        assertThat(ada.setAside).isEqualTo(stored);
        assertThat(ada.lines).containsExactly(ProgressLog.HEADER, LESSON, "2026-12-25T12:00:00 lesson hiding");
    }

    @Test
    void aNewerVersionsProgressIsNeitherAddedToNorRepaired() {
        ada.lines.addAll(List.of("battleship-coach 2", "something new"));

        ada.log.finished("hiding");
        ada.log.repair();

        assertThat(ada.open("").words()).contains("newer Battleship").doesNotContain("copy aside");
        assertThat(ada.lines).hasSize(2);
    }

    @Test
    void aTestedFleetIsKeptAndDropped() {
        Fleet fleet = Codes.fleet("A1E1,A2D2,A3C3,A4C4,J9J10");
        ada.sheet = ada.open("fleets").sheet.onFleet.orElseThrow().apply(fleet);
        assertThat(ada.words()).contains("Against hard", "±", "Refining");

        ada.choose("Keep as a favourite");
        assertThat(ada.lines).endsWith("2026-12-25T12:00:00 keep A1E1,A2D2,A3C3,A4C4,J9J10");

        ada.open("fleets").choose("Favourite 1").choose("Drop this favourite");
        assertThat(ada.log.now().favourites).isEmpty();
    }
}

package battleship.formats.shots;

import static battleship.formats.Written.cells;
import static battleship.formats.Written.why;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.formats.Written;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Verdict;
import battleship.rules.game.Mark;
import battleship.rules.notation.ShotLog;
import battleship.rules.presentation.Marks;
import battleship.rules.presentation.Wrecks;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VolleyTest {
    private static final Rules RULES = Preset.BLIND_SALVO.rules();

    private static Verdict<List<String>> read(String line) {
        return ShotLogFile.typed(List.of(line), RULES).map(Written::texts);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A1 C3 E5 2 hits                              | A1 C3 E5 2 hits
            a1, c3, e5: 2 hits                           | A1 C3 E5 2 hits
            A1;C3;E5;1 hit                               | A1 C3 E5 1 hit
            3. A1 C3 E5 -> two hits!                     | A1 C3 E5 2 hits
            Volley 3: A1 C3 E5 (2 hits)                  | A1 C3 E5 2 hits
            A1 C3 E5 no hits                             | A1 C3 E5 0 hits
            A1 C3 E5 0 hits                              | A1 C3 E5 0 hits
            A1 C3 E5 miss                                | A1 C3 E5 0 hits
            A1 C3 E5 2 hits sunk Destroyer               | A1 C3 E5 2 hits sunk Destroyer
            A1 C3 E5 2 hits, Destroyer sunk              | A1 C3 E5 2 hits sunk Destroyer
            A1 C3 E5 2 hits and sank the Patrol Boat     | A1 C3 E5 2 hits sunk Destroyer
            A1 C3 E5 2 hits sunk Destroyer and Cruiser   | A1 C3 E5 2 hits sunk Destroyer sunk Cruiser
            A1 C3 E5 2 hits sunk Destroyer sunk Cruiser  | A1 C3 E5 2 hits sunk Destroyer sunk Cruiser
            A1 C3 E5 2 hits sunk                         | A1 C3 E5 2 hits sunk
            A1 C3 E5 2 hits sunk sunk                    | A1 C3 E5 2 hits sunk sunk
            A1 C3 E5 3 hits, 2 sunk                      | A1 C3 E5 3 hits sunk sunk
            A1 C3 E5 3 hits (2 on Carrier, 1 on Cruiser) | A1 C3 E5 3 hits hit Carrier hit Carrier hit Cruiser
            A1 C3 E5 2 hits on Carrier                   | A1 C3 E5 2 hits hit Carrier
            A1 B1 2 hits 2 on Destroyer, sunk Destroyer  | A1 B1 2 hits hit Destroyer hit Destroyer sunk Destroyer
            A1 1 hit                                     | A1 hit
            A1-C3-E5 2 hits                              | A1 C3 E5 2 hits
            A1 C3 miss                                   | A1 C3 0 hits
            A1 C3 E5 2 hits sunk 4                       | A1 C3 E5 2 hits sunk Battleship
            A1 C3 E5 2 hits sunk size 2                  | A1 C3 E5 2 hits sunk Destroyer
            A1 C3 E5 2 hits sunk 2 ships                 | A1 C3 E5 2 hits sunk sunk
            A1 C3 E5 2 hits, 2 ships sunk                | A1 C3 E5 2 hits sunk sunk
            A1 C3 E5 2 hits, sunk 1                      | A1 C3 E5 2 hits sunk
            A1 C3 E5 2 hits Destroyer sunk Cruiser sunk  | A1 C3 E5 2 hits sunk Destroyer sunk Cruiser
            A1 C3 E5 2 hits: 2x Carrier                  | A1 C3 E5 2 hits hit Carrier hit Carrier
            A1 C3 E5 2 hits, 2 hits on the Carrier       | A1 C3 E5 2 hits hit Carrier hit Carrier
            A1 C3 E5 2 hits sunk Destroyer, 1 on Carrier | A1 C3 E5 2 hits hit Carrier sunk Destroyer
            A1 1 hit sunk Destroyer                      | A1 sunk Destroyer
            A1 0 hits                                    | A1 miss
            F7 sunk                                      | F7 sunk
            E 5 hit                                      | E5 hit
            """)
    void aVolleyIsReadAsPeopleWriteItAndReadsBack(String typed, String meant) {
        assertThat(read(typed).orElseThrow()).containsExactly(meant);
        assertThat(read(meant).orElseThrow()).containsExactly(meant);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A1 C3 3 hits                       | 2 shots cannot make 3 hits.
            A1 C3 1 hit sunk Cruiser, Carrier  | takes 2 hits, and the volley has 1
            A1 C3 0 hits sunk                  | takes 1 hit, and the volley has 0
            A1 A1 1 hit                        | A1
            A1 C3 2 hits sunk 2                | could be a ship's size or another number
            A1-E1 2 hits                       | A1 to E1 could be two cells
            J1: A1 C3 1 hit                    | J1 could be a cell
            A1 K3 1 hit                        | K3
            A1 C3 1 hit sunk Canoe             | no ship called "CANOE"
            A1 C3 1 hit C4                     | "C4" has no answer
            """)
    void aVolleyThatMakesNoSenseSaysWhy(String typed, String fault) {
        assertThat(why(read(typed))).contains(fault);
    }

    @Test
    void aCellIsInOneVolleyOnly() {
        List<String> lines = List.of("A1 C3 1 hit", "D4 D5 0 hits", "B2 C3 1 hit");
        ShotLog log = ShotLogFile.typed(lines.subList(0, 2), RULES).orElseThrow();

        assertThat(why(ShotLogFile.typed(lines, RULES))).endsWith("the log already has A1 C3 1 hit.");
        assertThat(cells("A1 C3 D4 E5"))
                .map(Marks.of(log.rules(), log.clues(), Wrecks.UNSOUGHT)::at)
                .containsExactly(Mark.UNSURE, Mark.UNSURE, Mark.MISS, Mark.UNTRIED);
    }

    @Test
    void aLineMayHoldSeveralVolleys() {
        assertThat(read("A1 J1 1 hit; A2 B1 0 hits; C3 miss").orElseThrow())
                .containsExactly("A1 J1 1 hit", "A2 B1 0 hits", "C3 miss");
    }
}

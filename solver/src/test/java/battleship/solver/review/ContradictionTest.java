package battleship.solver.review;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.formats.shots.ShotLogFile;
import battleship.rules.Preset;
import battleship.rules.notation.ShotLog;
import battleship.solver.odds.Oddsmaker;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContradictionTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "CLASSIC | A1 hit; A2 sunk Carrier | the Carrier sinks only when all 5 of its cells are hit",
                "CLASSIC | A1 hit; A2 sunk Destroyer; E5 hit; E6 sunk Destroyer | no Destroyer is left afloat",
                "CLASSIC | A2 miss; B1 miss; A1 hit | no ship could be hit there and stay afloat",
                "CLASSIC | A1 hit; A2 miss; B1 miss | the hit at A1 would belong to no ship",
                "CLASSIC | A1 hit; A2 sunk; E5 sunk | the hit at E5 would belong to no ship",
                "SOLO_4 | A0 hit; A1 hit; A2 sunk; C0 hit; C1 sunk; D3 hit | fleet is sunk",
                "BLIND_SALVO | A1 C3 E5 1 hit; A2 G7 J9 1 hit sunk Cruiser | the Cruiser sinks only when all 3 of its cells are hit",
                "BLIND_SALVO | A1 A2 E5 2 hits sunk Destroyer; G1 G2 2 hits sunk Destroyer | no Destroyer is left afloat",
                "BLIND_SALVO | A2 B1 I1 J2 0 hits; A1 J1 1 hit | no ship could be hit there and stay afloat",
                "BLIND_SALVO | A1 J1 1 hit; A2 B1 I1 J2 0 hits | no layout agrees",
                "BLIND_SALVO | A1 F2 J1 3 hits; A10 J10 E7 3 hits | no layout agrees",
                "POLISH | E5 F6 2 hits; E6 F5 0 hits | two ships would touch",
                "NO_TOUCH | E5 hit; F6 hit | two ships would touch",
                "SOLO_4 | A0 hit small; A1 hit small | the small could not be hit there and stay afloat",
                "SOLO_4 | A0 hit large; A1 hit large; A2 sunk large; C0 hit small; C1 sunk small; D3 hit | fleet is sunk",
                "SOLO_4 | A1 miss; B2 miss; C1 miss; D2 miss; B0 miss; C3 miss | there would be no room for the large",
                "SOLO_4 | A0 hit; D3 hit; A3 miss; D0 hit | no layout agrees"
            })
    void theReasonIsNamed(Preset preset, String shots, String reason) {
        ShotLog log = ShotLogFile.parse(shots, preset.rules());

        assertThat(PaperOdds.of(log, Oddsmaker.Patience.USUAL)
                        .refusal()
                        .orElseThrow()
                        .message())
                .startsWith("Shot " + log.clues().size() + ",")
                .contains(reason);
    }
}

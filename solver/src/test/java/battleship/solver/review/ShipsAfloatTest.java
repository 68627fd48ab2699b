package battleship.solver.review;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.formats.shots.ShotLogFile;
import battleship.rules.Disclosure;
import battleship.rules.Preset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShipsAfloatTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "CLASSIC | A1 hit; B1 sunk Destroyer | 4 | Carrier Battleship Cruiser Submarine",
                "CLASSIC | A1 hit; B1 sunk | 4 | Carrier Battleship Cruiser Submarine",
                "CLASSIC | A1 hit; B1 hit; A2 miss; C1 sunk | 4 | Carrier Battleship Destroyer",
                "CLASSIC | A1 hit; B1 hit; C1 sunk | 4 | Carrier Battleship",
                "CLASSIC | A1 hit; B1 hit; A2 miss; C1 sunk; A9 hit; B9 hit; C9 sunk Cruiser | 3 | Carrier Battleship Destroyer",
                "BLIND_SALVO | A1 B1 J9 2 hits sunk | 4 | Carrier Battleship Cruiser Submarine",
                "RUSSIAN | A1 sunk; C1 sunk Boat; E1 hit; F1 sunk | 7 | Battleship Cruiser Cruiser Destroyer Destroyer Boat Boat"
            })
    void aShipThatMayHaveSunkUnnamedIsNotCalledAfloat(Preset preset, String log, int count, String sure) {
        ShipsAfloat afloat = ShipsAfloat.of(ShotLogFile.parse(log, preset.rules()));

        assertThat(afloat.count()).hasValue(count);
        assertThat(afloat.sure()).containsExactly(sure.split(" "));
    }

    @Test
    void whereSinkingsAreUntoldOnlyTheShipsThatAreTooLongToHaveSunkAreSure() {
        ShipsAfloat afloat = ShipsAfloat.of(ShotLogFile.parse(
                "A1 hit; B1 hit; C1 hit", Preset.CLASSIC.rules().with(Disclosure.UNTOLD)));

        assertThat(afloat.count()).isEmpty();
        assertThat(afloat.sure()).containsExactly("Carrier", "Battleship");
    }
}

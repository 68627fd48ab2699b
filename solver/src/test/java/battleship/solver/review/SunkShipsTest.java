package battleship.solver.review;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.formats.shots.ShotLogFile;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Ship;
import battleship.rules.game.Clue;
import battleship.solver.FleetGenerator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SunkShipsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "A1 hit; B1 sunk Destroyer | A1 B1",
                "B2 hit; C3 hit; C2 sunk Destroyer |",
                "A1 hit; A2 miss; C1 hit; B1 sunk Destroyer | A1 B1",
                "B2 hit; C3 hit; C2 sunk Destroyer; C4 hit; C5 sunk Cruiser | B2 C2 C3 C4 C5"
            })
    void aShipIsProvenOnlyWhenNothingElseExplainsTheHits(String log, String proven) {
        Rules rules = Preset.CLASSIC.rules();
        List<Clue> clues = ShotLogFile.parse(log, rules).clues();

        assertThat(SunkShips.proven(rules, clues, Cell.TOP_LEFT).stream()
                        .flatMap(ship -> ship.cells().stream())
                        .map(rules.cellNames()::name))
                .containsExactly(proven == null ? new String[0] : proven.split(" "));
    }

    @ParameterizedTest
    @EnumSource(Preset.class)
    void aProvenShipIsAlwaysTheRealOne(Preset preset) {
        Rules rules = preset.rules();
        Random random = new Random(1);
        int proven = 0;
        for (int game = 0; game < 4; game++) {
            Fleet fleet = FleetGenerator.of(rules).next(random).orElseThrow();
            List<Cell> cells = new ArrayList<>(rules.board().cells().stream().toList());
            Collections.shuffle(cells, random);
            List<Clue> clues = new ArrayList<>();
            Cells tried = Cells.NONE;
            for (Cell cell : cells) {
                clues.add(new Clue(cell, fleet.answer(cell, tried, rules.disclosure())));
                tried = tried.with(cell);
                List<Ship> ships = SunkShips.proven(rules, clues, Cell.TOP_LEFT);
                assertThat(fleet.ships()).containsAll(ships);
                proven += ships.size();
            }
        }
        assertThat(proven).isPositive();
    }
}

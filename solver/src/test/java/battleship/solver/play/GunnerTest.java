package battleship.solver.play;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.formats.shots.ShotLogFile;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Disclosure;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Ship;
import battleship.rules.game.Attribution;
import battleship.rules.game.Stock;
import battleship.rules.game.Use;
import battleship.solver.FleetGenerator;
import battleship.solver.aim.Targeting;
import battleship.solver.geometry.Geometry;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GunnerTest {
    private static final Rules ARSENAL = Preset.ARSENAL.rules();
    private static final Fleet OWN =
            FleetGenerator.of(ARSENAL).next(new SplittableRandom(1)).orElseThrow();
    private static final String ONLY_THE_DESTROYER_LEFT = "A1 hit; B1 hit; C1 hit; D1 hit; E1 sunk Carrier;"
            + "A2 hit; B2 hit; C2 hit; D2 sunk Battleship; A3 hit; B3 hit; C3 sunk Cruiser; A4 hit; B4 hit; C4 sunk Submarine";

    private static Targeting targeting(Level level, Rules rules, String log) {
        Targeting targeting =
                new Strategy(level, new SplittableRandom(1)).targeting(Geometry.of(rules), Attribution.NAMED);
        ShotLogFile.parse(log.replace(';', '\n'), rules).clues().forEach(targeting::told);
        return targeting;
    }

    private static Optional<Use> use(Level level, String log, Cells firedOn, String... weapons) {
        List<Stock> stocks = ARSENAL.weapons().stream()
                .filter(weapon -> List.of(weapons).contains(weapon.name()))
                .map(weapon -> new Stock(weapon, weapon.uses(), Optional.empty()))
                .toList();
        return new Strategy(level, new SplittableRandom(1))
                .gunner(Geometry.of(ARSENAL))
                .choose(targeting(level, ARSENAL, log), new OwnWeapons(stocks, OWN, firedOn));
    }

    private static String aim(Level level, Rules rules, String log) {
        return rules.cellNames()
                .name(Geometry.of(rules).cell(targeting(level, rules, log).aim()));
    }

    @Test
    void theExpertFirstUsesAWeakerWeaponWhoseShipIsAboutToSink() {
        Ship cruiser = OWN.ships().stream()
                .filter(ship -> ship.name().equals("Cruiser"))
                .findAny()
                .orElseThrow();

        assertThat(use(Level.EXPERT, "", Cells.NONE, "Air strike", "Barrage")
                        .orElseThrow()
                        .weapon()
                        .name())
                .isEqualTo("Air strike");
        assertThat(use(Level.EXPERT, "", Cells.of(cruiser.cells().subList(0, 1)), "Air strike", "Barrage")
                        .orElseThrow()
                        .weapon()
                        .name())
                .isEqualTo("Barrage");
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "EASY")
    void aCrossIsLaidOverALoneHit(Level level) {
        assertThat(use(level, ONLY_THE_DESTROYER_LEFT + "; H8 hit", Cells.NONE, "Air strike")
                        .map(Use::cell))
                .contains(new Cell(7, 7));
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "EASY")
    void noWeaponIsSpentOnAShotThatIsSure(Level level) {
        assertThat(use(
                        level,
                        ONLY_THE_DESTROYER_LEFT + "; J10 hit; J9 miss",
                        Cells.NONE,
                        "Barrage",
                        "Sonar",
                        "Torpedo"))
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "EASY")
    void aContactIsSearchedAndNotScannedAgain(Level level) {
        String log = ONLY_THE_DESTROYER_LEFT + "; I9 J9 I10 J10 contact";

        assertThat(use(level, ONLY_THE_DESTROYER_LEFT, Cells.NONE, "Sonar")).isPresent();
        assertThat(aim(level, ARSENAL, log)).isIn("I9", "J9", "I10", "J10");
        assertThat(use(level, log, Cells.NONE, "Sonar")).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"HARD", "EXPERT"})
    void whereSinkingsAreUntoldALineOfFiveIsLeftForAWreck(Level level) {
        assertThat(aim(
                        level,
                        Preset.CLASSIC.rules().with(Disclosure.UNTOLD),
                        "A1 hit; B1 hit; C1 hit; D1 hit; E1 hit; F1 miss"))
                .isNotIn("A2", "B2", "C2", "D2", "E2");
    }
}

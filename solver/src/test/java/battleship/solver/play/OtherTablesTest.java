package battleship.solver.play;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.formats.shots.ShotLogFile;
import battleship.rules.Answers;
import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Contest;
import battleship.rules.Disclosure;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Spacing;
import battleship.rules.Turn;
import battleship.rules.Weapon;
import battleship.rules.game.Attribution;
import battleship.rules.game.Game;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.rules.notation.ShotLog;
import battleship.solver.Tables;
import battleship.solver.aim.DensityTargeting;
import battleship.solver.aim.Targeting;
import battleship.solver.geometry.Geometry;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OtherTablesTest {
    @Property(seed = "1", tries = 90, shrinking = ShrinkingMode.OFF)
    void everyLevelFinishesEveryMixOfOptionsWithoutAWastedShot(@ForAll long seed) {
        Random random = new Random(seed);
        Rules rules = Tables.mixed(new Board(6, 6), 3, random);
        int table = random.nextInt(5);
        if (random.nextInt(5) > 1) {
            rules = rules.with(Turn.SALVO)
                    .with(random.nextInt(3) > 0 ? Answers.TOTALS : Answers.EACH_SHOT)
                    .withShots(
                            table < 2 || rules.disclosure() == Disclosure.UNTOLD || random.nextBoolean()
                                    ? OptionalInt.of(3)
                                    : OptionalInt.empty());
        } else if (table == 0 || table > 2) {
            rules = rules.withWeapons(Preset.ARSENAL.rules().weapons().stream()
                    .map(weapon ->
                            new Weapon(weapon.name(), weapon.kind(), weapon.shape(), Optional.empty(), weapon.uses()))
                    .toList());
        }
        Setup setup = switch (table) {
            case 0 -> Tables.setup(rules.with(Contest.RACE), 2, Seas.SEPARATE, Attribution.NAMED);
            case 1 ->
                Tables.setup(rules, 4, Seas.SHARED, Attribution.ANONYMOUS)
                        .inTeams(2)
                        .orElseThrow();
            case 2 ->
                Tables.setup(rules, 4, Seas.values()[random.nextInt(3)], Attribution.NAMED)
                        .inTeams(2)
                        .orElseThrow();
            default -> Tables.setup(rules, 2, Seas.SEPARATE, Attribution.NAMED);
        };

        List<Game> games = Tables.play(setup, Level.values()[random.nextInt(Level.values().length)], seed);

        View end = games.get(games.size() - 1).publicView();
        assertThat(end.ending()).isPresent();
        if (setup.attribution() == Attribution.NAMED) {
            setup.owners().forEach(owner -> assertClosesWhatTheTableDoes(end, owner));
        }
    }

    /** A bot has only its tracker to tell it which cells a volley may take. */
    private static void assertClosesWhatTheTableDoes(View view, Seat owner) {
        Geometry geometry = Geometry.of(view.rules());
        Targeting targeting = new DensityTargeting(geometry, new SplittableRandom(1));
        view.cluesAbout(owner).forEach(targeting::told);
        Cell corner = view.setup().waters(owner).corner();

        assertThat(IntStream.range(0, geometry.cells)
                        .filter(targeting.tracker()::isOpen)
                        .mapToObj(cell -> geometry.cell(cell).plus(corner)))
                .containsExactlyElementsOf(
                        requireNonNull(view.scoreboard().trackings().get(owner)).open().stream()
                                .toList());
    }

    @Test
    void hardNeedsFewerShotsThanMedium() {
        for (Rules rules : List.of(
                Preset.CLASSIC.rules().with(Spacing.CORNERS),
                Preset.CLASSIC.rules().with(Disclosure.NEVER))) {
            assertThat(ComputerTest.meanShots(Level.HARD, rules, 200))
                    .isLessThan(ComputerTest.meanShots(Level.MEDIUM, rules, 200) - 3);
        }
    }

    /** Most of a game is a blind search for the boats, so the levels are close. Density alone gains less than a shot. */
    @Test
    void hardNeedsFewerShotsThanMediumInRussian() {
        assertThat(ComputerTest.meanShots(Level.HARD, Preset.RUSSIAN.rules(), 400))
                .isLessThan(ComputerTest.meanShots(Level.MEDIUM, Preset.RUSSIAN.rules(), 400) - 1.5);
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void everyLevelFinishesThePresets(Level level) {
        for (Preset preset : List.of(Preset.BLIND_SALVO, Preset.POLISH, Preset.BRAZILIAN, Preset.ARSENAL)) {
            List<Game> games = Tables.play(Tables.setup(preset.rules(), 2, Seas.SEPARATE, Attribution.NAMED), level, 1);

            assertThat(games.get(games.size() - 1).publicView().winners()).hasSize(1);
        }
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "EASY")
    void aSeaplaneIsFollowedAcrossItsCorners(Level level) {
        assertThat(aim(level, Preset.BRAZILIAN.rules(), "E5 hit", "E4 miss", "D5 miss", "F5 miss", "E6 miss"))
                .isIn("D4", "F4", "D6", "F6");
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "EASY")
    void aSinkingWithNoNameLeavesTheHitBesideItToBeChased(Level level) {
        assertThat(aim(level, Preset.CLASSIC.rules().with(Disclosure.NEVER), "D4 hit", "E5 hit", "F5 sunk"))
                .isIn("D3", "C4", "E4", "D5");
    }

    /** A1 is walled in, so the hit of the second volley was at J10, and its ship can only run up the edge. */
    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "EASY")
    void theShotThatHitIsWorkedOutFromTheTotals(Level level) {
        assertThat(aim(level, Preset.BLIND_SALVO.rules(), "A2 B1 I10 0 hits", "A1 J10 1 hit"))
                .isEqualTo("J9");
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "EASY")
    void aTeamKeepsToTheOpponentWhoIsNearestToSinking(Level level) {
        Setup setup = Tables.setup(Preset.CLASSIC.rules(), 4, Seas.SEPARATE, Attribution.NAMED)
                .inTeams(2)
                .orElseThrow();
        List<Game> games = Tables.play(setup, level, 1);
        View end = games.get(games.size() - 1).publicView();
        Seat firstOut = end.departures().get(0).seat();
        View then = games.stream()
                .map(Game::publicView)
                .filter(view -> !view.departures().isEmpty())
                .findFirst()
                .orElseThrow();

        assertThat(then.cluesAbout(setup.teams().partnersOf(firstOut).get(0)))
                .hasSizeLessThan(then.cluesAbout(firstOut).size() / 2);
    }

    private static String aim(Level level, Rules rules, String... lines) {
        ShotLog log = ShotLogFile.typed(List.of(lines), rules).orElseThrow();
        Geometry geometry = Geometry.of(rules);
        Targeting targeting = new Strategy(level, new SplittableRandom(1)).targeting(geometry, Attribution.NAMED);
        log.clues().forEach(targeting::told);
        return rules.cellNames().name(geometry.cell(targeting.aim()));
    }
}

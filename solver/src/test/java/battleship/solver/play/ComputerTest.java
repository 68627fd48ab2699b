package battleship.solver.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import battleship.rules.Cell;
import battleship.rules.Contest;
import battleship.rules.Fleet;
import battleship.rules.Labels;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Ship;
import battleship.rules.game.Attribution;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Player;
import battleship.rules.game.Setup;
import battleship.solver.FleetGenerator;
import battleship.solver.Hunting;
import battleship.solver.geometry.Geometry;
import battleship.solver.placing.Layouts;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ComputerTest {
    private static final Labels LABELS = Labels.COLUMN_LETTERS;

    private static Cell cell(String name) {
        return LABELS.cell(name).orElseThrow();
    }

    private static Game start(Rules rules, int players, Ship... ships) {
        List<Player> people = Seat.forPlayers(players).stream()
                .map(seat -> Player.person(seat.name()))
                .toList();
        Game game = Game.start(Setup.of(rules, people).orElseThrow());
        for (Seat owner : game.setup().owners()) {
            Fleet fleet = game.setup()
                    .dock(owner)
                    .placeAll(List.of(ships))
                    .then(Layouts.placer(new SplittableRandom(5))::complete)
                    .orElseThrow();
            game = game.play(new Move.Place(owner, fleet)).orElseThrow();
        }
        return game;
    }

    private static Game fire(Game game, Seat target, String name) {
        return game.play(new Move.Fire(game.turn().orElseThrow(), Optional.ofNullable(target), List.of(cell(name))))
                .orElseThrow();
    }

    private static Move.Fire choice(Level level, Game game, long seed) {
        Seat seat = game.turn().orElseThrow();
        return (Move.Fire) new Computer(new Strategy(level, new SplittableRandom(seed)), seat)
                .move(game.viewFor(seat))
                .orElseThrow();
    }

    static double meanShots(Level level, Rules rules, int games) {
        Geometry geometry = Geometry.of(rules);
        FleetGenerator fleets = FleetGenerator.of(rules);
        RandomGenerator random = new SplittableRandom(3);
        Strategy strategy = new Strategy(level, new SplittableRandom(4));
        long shots = 0;
        for (int game = 0; game < games; game++) {
            Fleet fleet = fleets.next(random).orElseThrow();
            shots += Hunting.sink(strategy.targeting(geometry, Attribution.NAMED), rules, fleet)
                    .size();
        }
        return (double) shots / games;
    }

    @Test
    void eachLevelIsAsStrongAsItsMethod() {
        Rules classic = Preset.CLASSIC.rules();

        assertThat(meanShots(Level.EASY, classic, 1000)).isCloseTo(101 * 17 / 18.0, within(0.5));
        assertThat(meanShots(Level.MEDIUM, classic, 1000)).isBetween(48.0, 56.0);
        assertThat(meanShots(Level.HARD, classic, 1000)).isBetween(43.5, 45.5);
    }

    @ParameterizedTest
    @EnumSource(names = {"TABLETOP", "RUSSIAN", "SHAPES", "SOLO_6"})
    void theLevelsKeepTheirOrderInOtherVariants(Preset preset) {
        assertThat(meanShots(Level.MEDIUM, preset.rules(), 300))
                .isLessThan(meanShots(Level.EASY, preset.rules(), 300))
                .isGreaterThan(meanShots(Level.HARD, preset.rules(), 300));
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "EASY")
    void aHitOnATouchingShipIsNotForgottenAfterASinking(Level level) {
        Game game = start(
                Preset.CLASSIC.rules().with(Contest.SOLO),
                1,
                new Ship("Destroyer", List.of(cell("E5"), cell("F5"))),
                new Ship("Cruiser", List.of(cell("D4"), cell("D5"), cell("D6"))));
        for (String shot : List.of("D5", "E5", "F5")) {
            game = fire(game, null, shot);
        }

        assertThat(choice(level, game, 1).cells()).containsAnyOf(cell("C5"), cell("D4"), cell("D6"));
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "EASY")
    void anLIsFollowedRoundItsCorner(Level level) {
        Game game = start(
                Preset.SHAPES.rules().with(Contest.SOLO),
                1,
                new Ship("L", List.of(cell("A4"), cell("A5"), cell("A6"), cell("B6"))));
        for (String shot : List.of("A4", "A5", "A6", "A3", "A7", "B4", "B5")) {
            game = fire(game, null, shot);
        }

        assertThat(choice(level, game, 1).cells()).containsExactly(cell("B6"));
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "EASY")
    void anOpeningVolleyIsSpreadOut(Level level) {
        for (int seed = 0; seed < 10; seed++) {
            List<Cell> volley =
                    choice(level, start(Preset.SALVO.rules(), 2), seed).cells();

            assertThat(volley)
                    .hasSize(5)
                    .noneMatch(cell ->
                            volley.contains(cell.plus(new Cell(1, 0))) || volley.contains(cell.plus(new Cell(0, 1))));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"MEDIUM", "HARD"})
    void theVictimIsWhoeverIsWounded(Level level) {
        Game game = fire(
                start(Preset.CLASSIC.rules(), 4, new Ship("Destroyer", List.of(cell("E5"), cell("F5")))),
                Seat.FOURTH,
                "E5");

        for (int seed = 0; seed < 10; seed++) {
            assertThat(choice(level, game, seed).target()).contains(Seat.FOURTH);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"EXPERT", "MASTER"})
    void theVictimOfTheStrongestLevelsIsWhoeverWouldLastLongest(Level level) {
        Game game = start(Preset.CLASSIC.rules(), 4, new Ship("Destroyer", List.of(cell("E5"), cell("F5"))));
        game = fire(fire(game, Seat.FOURTH, "E5"), Seat.FIRST, "E5");

        for (int seed = 0; seed < 5; seed++) {
            assertThat(choice(level, game, seed).target()).contains(Seat.SECOND);
        }
    }

    /** Each of the four neighbours would miss three times in four, and leave the opponent a better chance. */
    @Test
    void inARaceAShipIsLeftWhenAShotAtItWouldGiveAwayMoreThanItTakes() {
        List<Cell> beside = List.of(cell("E4"), cell("D5"), cell("F5"), cell("E6"));
        Game game = fire(
                start(
                        Preset.RACE.rules().with(Preset.CLASSIC.rules().fleet()),
                        2,
                        new Ship("Destroyer", List.of(cell("E5"), cell("F5")))),
                null,
                "E5");

        assertThat(choice(Level.HARD, game, 1).cells()).isSubsetOf(beside);
        assertThat(choice(Level.EXPERT, game, 1).cells()).doesNotContainAnyElementsOf(beside);
        assertThat(choice(Level.EXPERT, fire(game, null, "E4"), 1).cells()).isSubsetOf(beside);
    }
}

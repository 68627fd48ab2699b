package battleship.solver.review;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import battleship.rules.Answer;
import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Disclosure;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Shape;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import battleship.rules.Spacing;
import battleship.rules.game.Clue;
import battleship.rules.notation.ShotLog;
import battleship.solver.Enumerator;
import battleship.solver.FleetGenerator;
import battleship.solver.odds.Oddsmaker;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class OutlookTest {
    /** Some shots, a total and a scan at a random fleet, with the layouts that agree with them. */
    private record Position(ShotLog log, Cells tried, List<Set<Ship>> layouts) {
        static Position of(Disclosure disclosure, Spacing spacing, int seed) {
            Rules rules = Preset.CLASSIC
                    .rules()
                    .with(new Board(4, 4))
                    .with(disclosure)
                    .with(spacing)
                    .with(List.of(ship("Long", 3), ship("Short", 2), ship("Short", 2)));
            Random random = new Random(seed);
            List<Set<Ship>> all = List.copyOf(Enumerator.layouts(rules));
            Fleet fleet = FleetGenerator.of(rules).next(random).orElseThrow();
            List<Cell> cells = new ArrayList<>(rules.board().cells().stream().toList());
            Collections.shuffle(cells, random);
            List<Clue> clues = new ArrayList<>();
            int fired = 0;
            for (int size : List.of(1, 1, seed % 2 == 0 ? 1 : 2, 1)) {
                clues.add(Enumerator.answer(
                        fleet, cells.subList(fired, fired + size), Cells.of(cells.subList(0, fired)), disclosure));
                fired += size;
            }
            Cells tried = Cells.of(cells.subList(0, fired));
            if (seed % 3 == 0) {
                clues.add(Enumerator.scan(fleet, Cells.of(cells.subList(10, 13)), tried));
            }
            return new Position(
                    new ShotLog(rules, clues),
                    tried,
                    all.stream()
                            .filter(layout -> Enumerator.agrees(layout, clues, disclosure))
                            .toList());
        }

        Outlook outlook() {
            return Outlook.of(log, Optional.empty()).orElseThrow();
        }

        <T> Map<T, Long> count(Function<Fleet, T> fact) {
            return layouts.stream().map(List::copyOf).map(Fleet::new).collect(groupingBy(fact, counting()));
        }
    }

    private static ShipType ship(String name, int length) {
        return new ShipType(name, Shape.straight(length).orElseThrow());
    }

    static Stream<Position> positions() {
        return Stream.of(Disclosure.values())
                .flatMap(disclosure -> IntStream.range(0, 4)
                        .mapToObj(seed -> Position.of(
                                disclosure,
                                seed == 2 ? Spacing.CORNERS : Spacing.MAY_TOUCH,
                                seed + 4 * disclosure.name().length())));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("positions")
    void eachAnswerAndEachShipHasTheChanceThatListingTheLayoutsGives(Position position) {
        Outlook outlook = position.outlook();
        Rules rules = position.log().rules();
        double all = position.layouts().size();
        for (Cell cell : rules.board().cells().stream().toList()) {
            Map<String, Long> ships =
                    position.count(fleet -> fleet.shipAt(cell).map(Ship::name).orElse(""));
            for (String ship : List.of("Long", "Short")) {
                assertThat(outlook.chance(ship, cell)).isCloseTo(ships.getOrDefault(ship, 0L) / all, within(1e-12));
            }
            if (!position.tried().contains(cell)) {
                Map<Answer, Long> answers =
                        position.count(fleet -> fleet.answer(cell, position.tried(), rules.disclosure()));
                assertThat(outlook.answers(cell))
                        .containsOnlyKeys(answers.keySet())
                        .allSatisfy((answer, chance) -> {
                            ShotLog longer =
                                    position.log().then(new Clue(cell, answer)).orElseThrow();
                            assertThat(chance).isCloseTo(answers.get(answer) / all, within(1e-12));
                            assertThat(outlook.after(cell, answer).orElseThrow().paper())
                                    .isEqualTo(PaperOdds.of(longer, Oddsmaker.Patience.USUAL)
                                            .orElseThrow());
                        });
            }
        }
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("positions")
    void aSampleHasEachLayoutThatFitsAsOften(Position position) {
        int layouts = position.layouts().size();

        Map<Set<Ship>, Long> drawn = position.outlook().sample(30 * layouts, new Random(1)).orElseThrow().stream()
                .collect(groupingBy(fleet -> Set.copyOf(fleet.ships()), counting()));

        assertThat(drawn).containsOnlyKeys(position.layouts());
        assertThat(drawn.values().stream()
                        .mapToDouble(times -> Math.pow(times - 30, 2) / 30)
                        .sum())
                .as("Chi squared")
                .isLessThan(layouts + 4 * Math.sqrt(2 * layouts));
    }

    @Test
    void aPositionTooHardToCountStillHasAnswersShipsAndFleetsThatAgreeWithItsOdds() {
        Rules rules = Preset.BLIND_SALVO.rules();
        Random random = new Random(1);
        Fleet fleet = FleetGenerator.of(rules).next(random).orElseThrow();
        List<Cell> cells = new ArrayList<>(rules.board().cells().stream().toList());
        Collections.shuffle(cells, random);
        List<Clue> clues = IntStream.range(0, 5)
                .mapToObj(turn -> Enumerator.answer(
                        fleet,
                        cells.subList(5 * turn, 5 * turn + 5),
                        Cells.of(cells.subList(0, 5 * turn)),
                        rules.disclosure()))
                .toList();
        ShotLog log = new ShotLog(rules, clues);
        Outlook outlook = Outlook.of(log, Optional.of(Duration.ZERO)).orElseThrow();
        Cell best = outlook.paper().best().orElseThrow();
        double chance = outlook.paper().heat().chance(best);

        List<Fleet> sample = outlook.sample(300, random).orElseThrow();

        assertThat(outlook.paper().odds().exact()).isFalse();
        assertThat(sample).allMatch(drawn -> Enumerator.agrees(Set.copyOf(drawn.ships()), clues));
        assertThat(sample.stream()
                                .filter(drawn -> drawn.shipAt(best).isPresent())
                                .count()
                        / 300.0)
                .isCloseTo(
                        PaperOdds.of(log, Oddsmaker.Patience.BRIEF)
                                .orElseThrow()
                                .heat()
                                .chance(best),
                        within(0.1));
        assertThat(outlook.answers(best).values().stream()
                        .mapToDouble(share -> share)
                        .sum())
                .isCloseTo(1, within(1e-9));
        assertThat(rules.shipTypes().stream()
                        .mapToDouble(ship -> outlook.chance(ship.name(), best))
                        .sum())
                .isCloseTo(chance, within(1e-9));
    }
}

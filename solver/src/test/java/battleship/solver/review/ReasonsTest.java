package battleship.solver.review;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Ship;
import battleship.rules.Spacing;
import battleship.rules.game.Attribution;
import battleship.rules.game.Clue;
import battleship.rules.game.Seas;
import battleship.rules.game.View;
import battleship.rules.port.Hint;
import battleship.rules.words.Argument;
import battleship.rules.words.Message;
import battleship.solver.Enumerator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each reason is held against every layout of its position, listed by the rules alone. */
class ReasonsTest {
    private static final List<Cell> STEPS = List.of(new Cell(1, 0), new Cell(-1, 0), new Cell(0, 1), new Cell(0, -1));

    private final Set<String> seen = new HashSet<>();

    @Test
    void everyReasonOfAHintOrAMistakeIsTrueOfItsPosition() {
        Rules small = Preset.CLASSIC
                .rules()
                .with(new Board(5, 4))
                .with(Stream.of(1, 2, 4)
                        .map(Preset.CLASSIC.rules().fleet()::get)
                        .toList());
        for (Rules rules : List.of(small, small.with(new Board(5, 5)).with(Spacing.APART))) {
            Set<Set<Ship>> layouts = Enumerator.layouts(rules);
            for (int seed = 0; seed < 2; seed++) {
                check(rules, seed, new ArrayList<>(layouts));
            }
        }

        assertThat(seen)
                .containsExactlyInAnyOrder(
                        "why.certain",
                        "why.empty",
                        "why.line",
                        "why.beside",
                        "why.only",
                        "why.rules-out",
                        "why.colour",
                        "why.likeliest");
    }

    private void check(Rules rules, long seed, List<Set<Ship>> layouts) {
        List<View> views = ReviewTest.play(rules, 2, Seas.SEPARATE, Attribution.NAMED, seed);
        for (Grade grade : Review.of(views.get(views.size() - 1), views::get)
                .card(Seat.FIRST)
                .grades()) {
            View before = views.get(grade.shot().move() - 1);
            List<Clue> clues = before.cluesAbout(before.setup().owners().get(1));
            layouts.removeIf(layout -> !Enumerator.agrees(layout, clues));
            Position position = new Position(
                    rules, layouts, Cells.of(clues.stream().map(Clue::cell).toList()));
            Hint hint = Hints.of(before, Seat.FIRST);

            assertThat(position.cell(hint.why().orElseThrow())).isIn(hint.fire().cells());
            assertThat(grade.why().isPresent()).isEqualTo(grade.isMistake());
            assertThat(grade.cost()).isBetween(grade.chance() == 0 ? 1.0 : 0, 1.0);
            Appraisal appraisal =
                    new Appraisal(before, before.targetAreas(Seat.FIRST).get(0), hint.heat(), clues);
            Stream<Optional<Message>> forEveryCell =
                    hint.heat().ranking().stream().map(appraisal::reasonFor);
            Stream.concat(Stream.of(hint.why(), grade.why()), forEveryCell)
                    .flatMap(Optional::stream)
                    .forEach(why -> {
                        seen.add(why.key());
                        assertThat(position.bearsOut(why))
                                .as("%s after %s", why, clues)
                                .isTrue();
                    });
        }
    }

    private record Position(
            Rules rules, List<Set<Ship>> layouts, Cells tried, Set<Ship> ships, Map<Cell, Long> counts) {
        Position(Rules rules, List<Set<Ship>> layouts, Cells tried) {
            this(
                    rules,
                    layouts,
                    tried,
                    layouts.stream().flatMap(Set::stream).collect(toSet()),
                    layouts.stream()
                            .flatMap(Set::stream)
                            .flatMap(ship -> ship.cells().stream())
                            .filter(each -> !tried.contains(each))
                            .collect(groupingBy(each -> each, counting())));
        }

        boolean bearsOut(Message why) {
            Cell cell = cell(why);
            List<Ship> there =
                    ships.stream().filter(ship -> ship.cells().contains(cell)).toList();
            long count = counts.getOrDefault(cell, 0L);
            return switch (why.key()) {
                case "why.certain" -> count == layouts.size();
                case "why.empty" -> count == 0;
                case "why.likeliest" -> count >= 0.95 * Collections.max(counts.values());
                case "why.beside" -> STEPS.stream().anyMatch(step -> isWounded(cell.plus(step)));
                case "why.line" ->
                    STEPS.stream()
                            .anyMatch(step -> isWounded(cell.plus(step))
                                    && isWounded(cell.plus(step).plus(step)));
                case "why.only" -> count > 0 && named(why, there.stream()).size() == there.size();
                case "why.rules-out" ->
                    text(why, "some").equals("" + named(why, there.stream()).size())
                            && text(why, "all")
                                    .equals("" + named(why, ships.stream()).size());
                case "why.colour" ->
                    named(why, ships.stream()).stream()
                                    .flatMap(ship -> ship.cells().stream())
                                    .distinct()
                                    .filter(each -> !tried.contains(each))
                                    .mapToInt(each ->
                                            (each.row() + each.column() + cell.row() + cell.column()) % 2 * 2 - 1)
                                    .sum()
                            > 0;
                default -> false;
            };
        }

        Cell cell(Message why) {
            return rules.cellNames().cell(text(why, "cell")).orElseThrow();
        }

        private boolean isWounded(Cell hit) {
            return layouts.stream()
                    .allMatch(layout -> layout.stream()
                            .anyMatch(ship -> ship.cells().contains(hit) && tried.contains(hit) && isAfloat(ship)));
        }

        private boolean isAfloat(Ship ship) {
            return !ship.cells().stream().allMatch(tried::contains);
        }

        private List<Ship> named(Message why, Stream<Ship> ships) {
            return ships.filter(ship -> ship.name().equals(text(why, "ship")) && isAfloat(ship))
                    .toList();
        }

        private static String text(Message why, String name) {
            Argument argument = requireNonNull(why.arguments().get(name));
            return argument instanceof Argument.Numeral number
                    ? Long.toString(number.value())
                    : ((Argument.Verbatim) argument).text();
        }
    }
}

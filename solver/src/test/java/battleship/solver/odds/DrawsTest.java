package battleship.solver.odds;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Disclosure;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Ship;
import battleship.rules.game.Clue;
import battleship.solver.Enumerator;
import battleship.solver.geometry.Geometry;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class DrawsTest {
    @Test
    void whereTheCoversAreTooManyAChainGivesEachLayoutAboutAsOften() {
        Rules rules = Preset.SOLO_4.rules().with(Disclosure.WHEN_SUNK);
        Geometry geometry = Geometry.of(rules);
        List<Clue> clues = List.of(
                new Clue(List.of(new Cell(0, 0), new Cell(1, 1), new Cell(3, 2)), List.of(Answer.HIT, Answer.HIT)));
        List<Set<Ship>> layouts = Enumerator.layouts(rules).stream()
                .filter(layout -> Enumerator.agrees(layout, clues))
                .toList();

        Map<Set<Ship>, Long> drawn = new Draws(Evidence.of(geometry, clues), 0)
                .layouts(100 * layouts.size(), new Random(1)).stream()
                        .collect(groupingBy(
                                layout -> Set.copyOf(geometry.fleet(layout).ships()), counting()));

        assertThat(drawn).containsOnlyKeys(layouts);
        assertThat(drawn.values()).allMatch(times -> times > 55 && times < 150);
    }
}

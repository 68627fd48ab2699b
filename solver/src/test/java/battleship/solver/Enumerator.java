package battleship.solver;

import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Disclosure;
import battleship.rules.Fleet;
import battleship.rules.Result;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Ship;
import battleship.rules.game.Clue;
import battleship.rules.game.Scan;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Lists layouts by asking the rules alone, and so shares nothing with the solver. */
public final class Enumerator {
    private Enumerator() {}

    public static Set<Set<Ship>> layouts(Rules rules) {
        Set<Set<Ship>> layouts = new LinkedHashSet<>();
        extend(rules, List.of(), rules.board().cells(), layouts);
        return layouts;
    }

    /** What a fleet says to a volley, with every ship named that the disclosure names. */
    public static Clue answer(Fleet fleet, List<Cell> volley, Cells before, Disclosure disclosure) {
        List<Answer> hits = new ArrayList<>();
        Cells tried = before;
        for (Cell shot : volley) {
            hits.add(fleet.answer(shot, tried, disclosure));
            tried = tried.with(shot);
        }
        hits.removeIf(Answer.MISS::equals);
        return new Clue(volley, hits);
    }

    /** What a fleet says to a scan. */
    public static Clue scan(Fleet fleet, Cells cells, Cells before) {
        boolean found = fleet.cells().without(before).within(cells).size() > 0;
        return new Clue(new Scan(Seat.NOBODY, cells, found ? Scan.Echo.CONTACT : Scan.Echo.CLEAR));
    }

    /** Whether the layout could have said all this, where sinkings are told. */
    public static boolean agrees(Set<Ship> layout, List<Clue> clues) {
        return agrees(layout, clues, Disclosure.WHEN_SUNK);
    }

    /** An answer with no name may be any ship's. */
    public static boolean agrees(Set<Ship> layout, List<Clue> clues, Disclosure disclosure) {
        Disclosure fullest = disclosure == Disclosure.UNTOLD ? disclosure : Disclosure.EVERY_HIT;
        Fleet fleet = new Fleet(List.copyOf(layout));
        Cells tried = Cells.NONE;
        for (Clue clue : clues) {
            List<Answer> truth =
                    new ArrayList<>(answer(fleet, clue.cells(), tried, fullest).hits());
            if (clue.scan().isPresent()
                    && scan(fleet, clue.scan().get().cells(), tried)
                                    .scan()
                                    .orElseThrow()
                                    .echo()
                            != clue.scan().get().echo()) {
                return false;
            }
            if (!results(truth).equals(results(clue.hits()))
                    || !clue.hits().stream()
                            .filter(hit -> hit.ship().isPresent())
                            .allMatch(truth::remove)) {
                return false;
            }
            tried = tried.union(Cells.of(clue.cells()));
        }
        return true;
    }

    private static List<Result> results(List<Answer> answers) {
        return answers.stream().map(Answer::result).sorted().toList();
    }

    private static void extend(Rules rules, List<Ship> ships, Cells free, Set<Set<Ship>> layouts) {
        if (ships.size() == rules.fleet().size()) {
            layouts.add(Set.copyOf(ships));
            return;
        }
        for (Ship next : rules.fleet().get(ships.size()).placements(free)) {
            Cells cells = Cells.of(next.cells());
            extend(
                    rules,
                    Stream.concat(ships.stream(), Stream.of(next)).toList(),
                    free.without(cells).without(rules.spacing().margin(cells)),
                    layouts);
        }
    }
}

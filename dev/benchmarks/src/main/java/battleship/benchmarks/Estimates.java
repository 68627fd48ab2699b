package battleship.benchmarks;

import battleship.rules.Answers;
import battleship.rules.Cell;
import battleship.rules.Disclosure;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Spacing;
import battleship.rules.Turn;
import battleship.rules.game.Clue;
import battleship.rules.game.Setup;
import battleship.solver.geometry.Geometry;
import battleship.solver.odds.Odds;
import battleship.solver.odds.Oddsmaker;
import battleship.table.Lineup;
import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * How good the estimated odds are, at three moments of games by {@code hard} and by {@code easy}. Each position is
 * estimated again with the board turned round, which is an independent run with the same true answer. The widest gap
 * between the two, over √2, is about how far the worst cell of each is out.
 *
 * <p>{@code Estimates GAMES [PATIENCE [PART_OF_A_NAME]]}
 */
public final class Estimates {
    private Estimates() {}

    public static void main(String[] args) {
        Oddsmaker.Patience patience = Oddsmaker.Patience.valueOf(args.length > 1 ? args[1] : "USUAL");
        System.out.println(
                "Rules: for each position, the stated error / the worst cell's gap over √2 / processor seconds");
        rows().forEach((name, rules) -> {
            for (int game = 0;
                    name.contains(args.length > 2 ? args[2] : "") && game < Integer.parseInt(args[0]);
                    game++) {
                String level = game % 2 == 0 ? "hard" : "easy";
                Setup setup = Setup.of(rules, Lineup.of(List.of(level, level)).orElseThrow())
                        .orElseThrow();
                List<Clue> clues = Played.game(setup, game).end().publicView().cluesAbout(Seat.FIRST);
                System.out.printf("%-32s %-5s", name, level);
                for (double share : new double[] {0.15, 0.4, 0.7}) {
                    System.out.printf(
                            "%-22s", compare(rules, clues.subList(0, (int) (share * clues.size())), patience));
                }
                System.out.println();
            }
        });
    }

    private static Map<String, Rules> rows() {
        Map<String, Rules> rows = new LinkedHashMap<>();
        for (Preset preset : List.of(Preset.CLASSIC, Preset.RUSSIAN, Preset.POLISH, Preset.BRAZILIAN)) {
            Rules rules = preset.rules();
            Rules totals = rules.with(Turn.SALVO).with(Answers.TOTALS);
            rows.put(rules.name(), rules);
            rows.put(
                    rules.name() + ", touching, unnamed",
                    rules.with(Spacing.MAY_TOUCH).with(Disclosure.NEVER));
            rows.put(rules.name() + ", totals", totals);
            rows.put(rules.name() + ", totals, unnamed", totals.with(Disclosure.NEVER));
        }
        return rows;
    }

    private static String compare(Rules rules, List<Clue> clues, Oddsmaker.Patience patience) {
        Geometry geometry = Geometry.of(rules);
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        long start = system.getProcessCpuTime();
        Odds odds = Oddsmaker.odds(geometry, clues, patience).value().orElse(null);
        double seconds = (system.getProcessCpuTime() - start) / 1e9;
        if (odds != null && odds.exact()) {
            return String.format(Locale.ROOT, "exact / %.2f", seconds);
        }
        Cell last = geometry.cell(geometry.cells - 1);
        List<Clue> turned = clues.stream()
                .map(clue -> new Clue(clue.cells().stream().map(last::minus).toList(), clue.hits()))
                .toList();
        Odds again = Oddsmaker.odds(geometry, turned, patience).value().orElse(null);
        if (odds == null || again == null) {
            return "no layout found";
        }
        double gap = 0;
        for (int cell = 0; cell < geometry.cells; cell++) {
            gap = Math.max(gap, Math.abs(odds.chance(cell) - again.chance(geometry.cells - 1 - cell)));
        }
        return String.format(Locale.ROOT, "%.3f / %.3f / %.2f", odds.error(), gap / Math.sqrt(2), seconds);
    }
}

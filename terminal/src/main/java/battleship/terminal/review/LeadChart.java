package battleship.terminal.review;

import battleship.console.draw.Layout;
import battleship.rules.Seat;
import battleship.rules.game.Event;
import battleship.rules.game.Phase;
import battleship.rules.game.View;
import battleship.rules.presentation.Names;
import battleship.rules.words.Message;
import battleship.solver.review.Lead;
import battleship.solver.review.Review;
import battleship.solver.review.UseGrade;
import battleship.terminal.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/** Who was ahead, turn by turn, as bars above and below a line, with the mistakes marked under it. */
final class LeadChart {
    private static final int COLUMNS = 72;
    private static final int ROWS = 8;
    private static final int MARGIN = 4;

    private LeadChart() {}

    /** From the side of the reader, or else of the first player. An unfinished game hides its fleets, and has none. */
    static List<String> lines(View last, Review review, Names names) {
        List<Lead> leads = last.phase() == Phase.OVER ? Lead.in(last) : List.of();
        if (leads.isEmpty()) {
            return List.of();
        }
        Seat seat = names.reader().orElse(Seat.FIRST);
        Review.Card card = review.card(seat);
        Set<Integer> mistaken = new HashSet<>();
        card.mistakes().forEach(grade -> mistaken.add(grade.shot().move()));
        card.uses().stream()
                .filter(UseGrade::isMistake)
                .forEach(use -> mistaken.add(use.fired().move()));
        List<Event.Fired> turns = last.turns();
        int width = Math.min(COLUMNS, turns.size());
        int[] ahead = new int[width];
        char[] mistakes = " ".repeat(width).toCharArray();
        Iterator<Lead> afterEachVolley = leads.iterator();
        int lead = 0;
        for (int step = 0; step < turns.size(); step++) {
            int column = step * width / turns.size();
            if (turns.get(step).scan().isEmpty()) {
                lead = afterEachVolley.next().bySeat().get(seat.index());
            }
            ahead[column] = lead;
            if (mistaken.contains(turns.get(step).move())) {
                mistakes[column] = '!';
            }
        }
        List<String> lines = new ArrayList<>(List.of(" "));
        lines.addAll(Layout.wrap(
                last.setup().seats().size() == 1
                        ? Message.of("chart.hits")
                        : Message.of("chart.lead").with("player", names.brief(seat))));
        lines.addAll(bars(ahead));
        lines.add(" ".repeat(MARGIN + 1) + new String(mistakes).stripTrailing());
        String lastStep = Integer.toString(turns.size());
        lines.add(" ".repeat(MARGIN + 1) + "1" + (width > 3 ? Layout.padLeft(lastStep, width - 1) : ""));
        return lines;
    }

    private static List<String> bars(int[] ahead) {
        int most = Math.max(0, Arrays.stream(ahead).max().orElseThrow());
        int least = Math.min(0, Arrays.stream(ahead).min().orElseThrow());
        // Each side may need a part of a row.
        int hitsARow = Math.max(1, (most - least + ROWS - 3) / (ROWS - 2));
        List<String> rows = new ArrayList<>();
        for (int row = -Math.floorDiv(-most, hitsARow); row >= Math.floorDiv(least, hitsARow); row--) {
            StringBuilder line = new StringBuilder(
                    Layout.padLeft(row == 0 ? "0" : Numbers.format("%+d", row * hitsARow), MARGIN) + "┃");
            for (int hits : ahead) {
                int beyond = hits * Integer.signum(row) - (Math.abs(row) - 1) * hitsARow;
                line.append(row == 0 ? '━' : beyond >= hitsARow ? '█' : beyond <= 0 ? ' ' : row > 0 ? '▄' : '▀');
            }
            rows.add(line.toString().stripTrailing());
        }
        return rows;
    }
}

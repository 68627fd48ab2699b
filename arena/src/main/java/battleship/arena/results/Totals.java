package battleship.arena.results;

import battleship.rules.Cell;
import battleship.rules.Fleet;
import battleship.solver.review.Review;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The sums of some games. One thread adds to them while another may take them in. */
public final class Totals implements Serializable {
    private final Map<Integer, Score> scores = new TreeMap<>();
    private final Map<Pair, Meetings> meetings = new HashMap<>();
    private final CellShares hunted = new CellShares();
    private long games;

    private record Pair(int first, int second) implements Serializable {}

    /** Two bots in the games that both played. Differences are the first's figure less the second's. */
    static final class Meetings implements Serializable {
        final Mean cost = new Mean();
        /** On the fleets that both sank. */
        final Mean shots = new Mean();

        private long firstAhead;
        private long secondAhead;

        private void add(BotResult first, BotResult second) {
            cost.add(first.cost() - second.cost());
            firstAhead += first.cost() < second.cost() ? 1 : 0;
            secondAhead += second.cost() < first.cost() ? 1 : 0;
            if (first.end() == BotResult.End.SANK_THE_FLEET && second.end() == first.end()) {
                shots.add(first.fired().size() - second.fired().size());
            }
        }

        private void add(Meetings more) {
            cost.add(more.cost);
            shots.add(more.shots);
            firstAhead += more.firstAhead;
            secondAhead += more.secondAhead;
        }
    }

    public synchronized void addGame(long game, List<BotResult> results) {
        games++;
        for (BotResult one : results) {
            score(one.bot()).add(game, one);
            for (BotResult other : results) {
                if (one.bot() < other.bot()) {
                    meetings(one.bot(), other.bot()).add(one, other);
                }
            }
        }
    }

    public synchronized void addHunted(Fleet fleet) {
        List<Cell> cells = new ArrayList<>();
        fleet.ships().forEach(ship -> cells.addAll(ship.cells()));
        hunted.add(cells);
    }

    public synchronized void addToReview(long game, BotResult result) {
        score(result.bot()).mistakes().due.put(game, new NotableGame(game, result));
    }

    public synchronized long reviewsDue() {
        return scores.values().stream()
                .mapToLong(score -> score.mistakes().due.size())
                .sum();
    }

    /** In the order of their numbers. They are then no longer due. */
    public synchronized List<NotableGame> takeToReview(int bot) {
        Map<Long, NotableGame> due = score(bot).mistakes().due;
        List<NotableGame> taken = List.copyOf(due.values());
        due.clear();
        return taken;
    }

    public synchronized void addReview(int bot, Review review) {
        score(bot).mistakes().add(review);
    }

    public synchronized void add(Totals more) {
        synchronized (more) {
            games += more.games;
            hunted.add(more.hunted);
            more.scores.forEach((bot, score) -> score(bot).add(score));
            more.meetings.forEach(
                    (pair, met) -> meetings(pair.first(), pair.second()).add(met));
        }
    }

    public synchronized long games() {
        return games;
    }

    /** The games in which one bot finished ahead of another. */
    public synchronized long wins(int bot, int over) {
        return bot < over ? meetings(bot, over).firstAhead : meetings(bot, over).secondAhead;
    }

    synchronized Score score(int bot) {
        return scores.computeIfAbsent(bot, first -> new Score());
    }

    /** The first of the two is the one that was entered first. */
    synchronized Meetings meetings(int one, int other) {
        return meetings.computeIfAbsent(new Pair(Math.min(one, other), Math.max(one, other)), first -> new Meetings());
    }

    CellShares hunted() {
        return hunted;
    }
}

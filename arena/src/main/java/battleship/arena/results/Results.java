package battleship.arena.results;

import battleship.rules.Fleet;
import battleship.rules.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Everything that a run has shown so far. Whoever reads it during the run holds its lock. */
public final class Results {
    /** What was played. */
    public enum Kind {
        HUNT,
        DUEL
    }

    /**
     * Two bots on the fleets that both sank.
     *
     * @param first a bot's place among the arguments
     * @param second a later one's
     * @param shots the first's shots less the second's
     */
    public record Difference(int first, int second, Histogram shots) {}

    private final Kind kind;
    private final Rules rules;
    private final long seed;
    private final List<Score> scores;
    private final List<Difference> differences = new ArrayList<>();
    private final long[][] wins;
    private final CellShares fleets;

    public Results(Kind kind, Rules rules, long seed, List<String> bots) {
        this.kind = kind;
        this.rules = rules;
        this.seed = seed;
        scores = bots.stream().map(bot -> new Score(bot, rules.board())).toList();
        wins = new long[bots.size()][bots.size()];
        fleets = new CellShares(rules.board());
        int cells = rules.board().cells().size();
        for (int first = 0; kind == Kind.HUNT && first < bots.size(); first++) {
            for (int second = first + 1; second < bots.size(); second++) {
                differences.add(new Difference(first, second, new Histogram(-cells, cells)));
            }
        }
    }

    public synchronized void addHunt(Fleet fleet, List<BotResult> botResults) {
        fleets.add(fleet);
        botResults.forEach(botResult -> scores.get(botResult.bot()).add(botResult));
        for (Difference pair : differences) {
            BotResult first = botResults.get(pair.first());
            BotResult second = botResults.get(pair.second());
            if (first.forfeit().isEmpty() && second.forfeit().isEmpty()) {
                pair.shots().add(first.fired().size() - second.fired().size());
            }
        }
    }

    public synchronized void addDuel(BotResult one, BotResult other) {
        scores.get(one.bot()).add(one);
        scores.get(other.bot()).add(other);
        if (one.end() == BotResult.End.LOST) {
            wins[other.bot()][one.bot()]++;
        } else {
            wins[one.bot()][other.bot()]++;
        }
    }

    public Kind kind() {
        return kind;
    }

    public Rules rules() {
        return rules;
    }

    public long seed() {
        return seed;
    }

    public List<Score> scores() {
        return scores;
    }

    /** A bot's name, with its place among the arguments where another has the same. */
    public String label(int bot) {
        String name = scores.get(bot).name();
        return scores.stream().filter(score -> score.name().equals(name)).count() > 1 ? name + " #" + (bot + 1) : name;
    }

    public List<Difference> differences() {
        return Collections.unmodifiableList(differences);
    }

    public long wins(int bot, int over) {
        return wins[bot][over];
    }

    public List<Interval> elo() {
        return Elo.ratings(wins);
    }

    /** Where the hunted fleets lay. */
    public CellShares fleets() {
        return fleets;
    }
}

package battleship.arena.results;

import battleship.arena.roster.BotNames;
import battleship.arena.roster.Entry;
import battleship.rules.Rules;
import battleship.rules.game.Setup;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Everything that a run has shown so far. Bots are numbered in the order of their entries. */
public final class Results {
    /** A few games that all went one way have no spread, and prove little. This over their number is the least error. */
    private static final double LEAST_SPREAD = 4;

    /** What was played, and so what bots are ranked by. */
    public enum Kind {
        HUNT,
        /** Battles between two. */
        DUEL,
        /** Races, and battles between more than two. */
        PLACINGS
    }

    /**
     * What a run played.
     *
     * @param kind its kind
     * @param rules its rule set
     * @param table the setup of its games, but for the names; a hunt has none
     * @param seed its seed
     * @param test what stops it early, if anything does
     */
    public record Terms(Kind kind, Rules rules, Optional<Setup> table, long seed, Optional<SequentialTest> test) {}

    private final Terms terms;
    private final List<Entry> entries;
    private final Totals totals;
    private final BotNames names;
    private final List<Integer> ranked;
    private final Optional<Elo> elo;
    private final List<Rank> ranking;

    /** Nothing more is added to the totals. */
    public Results(Terms terms, List<Entry> entries, Totals totals) {
        this.terms = terms;
        this.entries = entries;
        this.totals = totals;
        names = new BotNames(IntStream.range(0, entries.size())
                .mapToObj(bot -> score(bot).name().orElseGet(entries.get(bot)::label))
                .toList());
        ranked = IntStream.range(0, entries.size())
                .filter(bot -> score(bot).games() > 0)
                .boxed()
                .toList();
        elo = terms.kind() == Kind.DUEL && !ranked.isEmpty() ? Optional.of(new Elo(wins(ranked))) : Optional.empty();
        ranking = Rank.rank(ranked, new ByKind());
    }

    public Terms terms() {
        return terms;
    }

    public Kind kind() {
        return terms.kind();
    }

    public List<Entry> entries() {
        return entries;
    }

    public long games() {
        return totals.games();
    }

    public Score score(int bot) {
        return totals.score(bot);
    }

    /** The bots that have played, best first. */
    public List<Rank> ranking() {
        return ranking;
    }

    /** A bot's name, told apart from any namesake's. */
    public String label(int bot) {
        return names.label(bot);
    }

    /** In a hunt, one bot's shots less another's, on the fleets that both sank. */
    public Interval difference(int bot, int other) {
        Interval shots = totals.meetings(bot, other).shots.interval();
        return bot < other ? shots : Interval.around(-shots.value(), shots.margin());
    }

    /** The games in which one bot finished ahead of another. */
    public long wins(int bot, int over) {
        return totals.wins(bot, over);
    }

    public Interval elo(int bot) {
        return elo.filter(ratings -> ranked.contains(bot))
                .map(ratings -> ratings.of(ranked.indexOf(bot)))
                .orElse(Interval.around(Double.NaN, 0));
    }

    /** Where the hunted fleets lay. */
    public CellShares fleets() {
        return totals.hunted();
    }

    private long[][] wins(List<Integer> bots) {
        return bots.stream()
                .map(bot -> bots.stream().mapToLong(over -> wins(bot, over)).toArray())
                .toArray(long[][]::new);
    }

    /** Elo in a duel, and otherwise the mean cost. */
    private final class ByKind implements Rank.Measure {
        @Override
        public double of(int bot) {
            return elo.isPresent()
                    ? -elo.get().value(ranked.indexOf(bot))
                    : score(bot).cost().value();
        }

        @Override
        public long games(int bot) {
            return score(bot).games();
        }

        @Override
        public double error(int one, int other) {
            if (elo.isPresent()) {
                return elo.get().errorBetween(ranked.indexOf(one), ranked.indexOf(other));
            }
            Mean together = totals.meetings(one, other).cost;
            long games = Math.min(games(one), games(other));
            return Math.max(
                    LEAST_SPREAD / games,
                    together.size() == Math.max(games(one), games(other))
                            ? together.standardError()
                            : unpaired(one, other, (double) together.size() / games));
        }

        /** It assumes the worst of the games that they shared: that whatever one gained there, the other lost. */
        private double unpaired(int one, int other, double shared) {
            double first = score(one).cost().standardError();
            double second = score(other).cost().standardError();
            return Math.sqrt(first * first + second * second + 2 * shared * first * second);
        }
    }
}

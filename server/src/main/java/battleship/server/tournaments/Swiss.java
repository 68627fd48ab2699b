package battleship.server.tournaments;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jgrapht.Graph;
import org.jgrapht.alg.matching.blossom.v5.KolmogorovWeightedPerfectMatching;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;

/** Pairs a round, as the perfect matching that costs least. A bye is a game against {@link Entrant.Round#NOBODY}. */
final class Swiss {
    private static final int MEETING_AGAIN = 10_000_000;
    private static final int STARTS_THREE_APART = 100_000;
    private static final int BYE_FOR_A_POINT = 6000;

    /** It outweighs a point between two entrants, and not two points. */
    private static final int STARTS_TWO_APART = 600;

    private static final int POINTS_APART_SQUARED = 400;

    /** It only breaks ties, until a round must be paired otherwise for the sake of later ones. */
    private static final int CHANCE = 10;

    private static final int ATTEMPTS = 300;

    private final Map<Integer, Entrant> entrants = new LinkedHashMap<>();
    private final List<Integer> numbers;
    private final Random random;

    /** Two entrants' numbers. The first starts. */
    record Pair(int first, int second) {
        Set<Integer> either() {
            return Set.of(first, second);
        }
    }

    private Swiss(List<Entrant> playing, Random random) {
        playing.forEach(entrant -> entrants.put(entrant.number(), entrant));
        numbers = new ArrayList<>(entrants.keySet());
        if (numbers.size() % 2 == 1) {
            numbers.add(Entrant.Round.NOBODY);
        }
        this.random = random;
    }

    /** For two or more entrants, with so many rounds to follow. */
    static List<Pair> pair(List<Entrant> playing, int roundsAfter, Random random) {
        Swiss swiss = new Swiss(playing, random);
        return swiss.choose(roundsAfter).stream().map(swiss::withStarter).toList();
    }

    /** In a small field, the cheapest round may leave no way to pair a later one without a second meeting. */
    private List<Pair> choose(int roundsAfter) {
        List<Pair> cheapest = matching(pair -> cost(pair) + random.nextInt(CHANCE));
        int leastUnmet = numbers.stream()
                .mapToInt(one -> (int) numbers.stream()
                        .filter(other -> !one.equals(other) && meetings(new Pair(one, other)) == 0)
                        .count())
                .min()
                .orElseThrow();
        // A matching is certain while everyone has yet to meet half of the field.
        if (2 * (leastUnmet - roundsAfter) >= numbers.size()
                || cheapest.stream().anyMatch(pair -> meetings(pair) > 0)) {
            return cheapest;
        }
        int ahead = Math.min(roundsAfter, leastUnmet - 1);
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            int chance = CHANCE + 10 * attempt * attempt;
            List<Pair> round =
                    attempt < ATTEMPTS / 10 ? cheapest : matching(pair -> cost(pair) + random.nextInt(chance));
            if (findsAWayOn(round, ahead)) {
                return round;
            }
        }
        return cheapest;
    }

    /** Whether so many more rounds, drawn at random, have no second meeting. */
    private boolean findsAWayOn(List<Pair> round, int rounds) {
        Set<Set<Integer>> planned = new HashSet<>();
        Predicate<Pair> isRepeat = pair -> meetings(pair) > 0 || planned.contains(pair.either());
        List<Pair> next = round;
        for (int done = 0; next.stream().noneMatch(isRepeat); done++) {
            if (done == rounds) {
                return true;
            }
            next.forEach(pair -> planned.add(pair.either()));
            next = matching(pair -> (isRepeat.test(pair) ? MEETING_AGAIN : 0) + random.nextInt(1000));
        }
        return false;
    }

    private List<Pair> matching(ToDoubleFunction<Pair> cost) {
        Graph<Integer, DefaultWeightedEdge> graph = new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
        numbers.forEach(graph::addVertex);
        for (int one = 0; one < numbers.size(); one++) {
            for (int other : numbers.subList(one + 1, numbers.size())) {
                graph.setEdgeWeight(
                        graph.addEdge(numbers.get(one), other), cost.applyAsDouble(new Pair(numbers.get(one), other)));
            }
        }
        return new KolmogorovWeightedPerfectMatching<>(graph)
                .getMatching().getEdges().stream()
                        .map(edge -> new Pair(graph.getEdgeSource(edge), graph.getEdgeTarget(edge)))
                        .sorted(comparingInt(Pair::first))
                        .toList();
    }

    private double cost(Pair pair) {
        Entrant one = entrant(pair.first);
        double again = (double) MEETING_AGAIN * meetings(pair);
        if (pair.second == Entrant.Round.NOBODY) {
            return again + BYE_FOR_A_POINT * one.points();
        }
        Entrant other = entrant(pair.second);
        int bothAhead = Integer.signum(lead(one)) == Integer.signum(lead(other))
                ? Math.min(Math.abs(lead(one)), Math.abs(lead(other)))
                : 0;
        return again
                + (bothAhead > 1 ? STARTS_THREE_APART : bothAhead * STARTS_TWO_APART)
                + POINTS_APART_SQUARED * Math.pow(one.points() - other.points(), 2);
    }

    private long meetings(Pair pair) {
        int other = Math.min(pair.first, pair.second);
        return entrant(Math.max(pair.first, pair.second)).rounds().stream()
                .filter(round -> round.opponent() == other)
                .count();
    }

    /** Whoever has started less often, or else less lately, or else by chance. */
    private Pair withStarter(Pair pair) {
        if (pair.second == Entrant.Round.NOBODY) {
            return pair;
        }
        int order = Comparator.comparingInt(Swiss::lead)
                .thenComparingInt(Swiss::lastStart)
                .compare(entrant(pair.first), entrant(pair.second));
        return order < 0 || (order == 0 && random.nextBoolean())
                ? pair
                : new Pair(/* first= */ pair.second, /* second= */ pair.first);
    }

    /** How many more games they have started than not. */
    static int lead(Entrant entrant) {
        return entrant.rounds().stream()
                .filter(round -> round.opponent() != Entrant.Round.NOBODY)
                .mapToInt(round -> round.starts() ? 1 : -1)
                .sum();
    }

    private static int lastStart(Entrant entrant) {
        return entrant.rounds().stream()
                .filter(Entrant.Round::starts)
                .mapToInt(Entrant.Round::number)
                .max()
                .orElse(0);
    }

    private Entrant entrant(int number) {
        return requireNonNull(entrants.get(number));
    }
}

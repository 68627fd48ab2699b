package battleship.dojo.solo;

import battleship.rules.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Judges whether ships are placed at random. They need not be placed evenly: it asks only that nothing is ruled out.
 *
 * <p>This is the one point where chance could accuse an honest game. Call a game honest if no layout comes up more
 * than once in 50 games, no placing of its large or its small ships more than once in 8, and each direction of each
 * kind of ship, and each edge, in at least 2 games of 5. Then the chance that it fails is at most:
 *
 * <ul>
 *   <li>3 sizes × C(12, 3) × (3/50)^9 = 7e-9, for three layouts or fewer in 12 games;
 *   <li>6 × (1/8)^11 = 7e-10, for ships that stay put in 12 games;
 *   <li>8 × (3/5)^36 = 8e-8, for a direction or an edge that is missing from 36 layouts.
 * </ul>
 */
final class Randomness {
    private static final int GAMES_OF_A_SIZE = 12;
    private static final int FEW_LAYOUTS = 3;
    private static final int LAYOUTS = 36;

    /** What has not been seen, and whether so many games have been played that it should have been. */
    private record Lack(String sentence, boolean isSure, Layout example) {}

    private final List<Layout> games;
    private final List<Layout> different;
    private final List<Lack> lacks = new ArrayList<>();

    private Randomness(List<Layout> legal) {
        games = legal.stream().map(Layout::withoutUntried).toList();
        different = games.stream().distinct().toList();
    }

    static void judge(List<Layout> legal, Report report) {
        if (legal.isEmpty()) {
            return;
        }
        Randomness randomness = new Randomness(legal);
        List<Integer> sizes = legal.stream().map(Layout::size).distinct().toList();
        sizes.forEach(randomness::varies);
        randomness.turns(Layout.LARGE, "large");
        randomness.turns(Layout.SMALL, "small");
        randomness.reaches("first row", game -> along -> new Cell(along, 0));
        randomness.reaches("last row", game -> along -> new Cell(along, game.size() - 1));
        randomness.reaches("first column", game -> along -> new Cell(0, along));
        randomness.reaches("last column", game -> along -> new Cell(game.size() - 1, along));
        randomness.lacks.stream()
                .filter(Lack::isSure)
                .forEach(lack -> report.fail(Point.RANDOM, lack.sentence, lack.example.lines()));
        if (randomness.lacks.isEmpty()) {
            report.pass(Point.RANDOM);
        } else if (!report.hasFailed(Point.RANDOM) && !report.hasFailed(Point.SHIPS)) {
            report.note("There were too few games to be sure whether the ships are placed at random.");
        }
    }

    private void varies(int size) {
        List<Layout> sized = games.stream().filter(game -> game.size() == size).toList();
        String where = "In " + sized.size() + " games on " + size + "x" + size;
        boolean isSure = sized.size() >= GAMES_OF_A_SIZE;
        long layouts = sized.stream().distinct().count();
        if (layouts == 1) {
            lacks.add(new Lack(where + " the ships never moved.", isSure, sized.get(0)));
        } else if (layouts <= FEW_LAYOUTS && layouts < sized.size() - 1) {
            lacks.add(new Lack(where + " there were only " + layouts + " layouts.", isSure, sized.get(0)));
        }
        if (sized.stream().map(Layout::large).distinct().count() == 1) {
            lacks.add(new Lack(where + " no large ship moved.", isSure, sized.get(0)));
        }
        if (sized.stream().map(Layout::small).distinct().count() == 1) {
            lacks.add(new Lack(where + " no small ship moved.", isSure, sized.get(0)));
        }
    }

    private void turns(int length, String kind) {
        expect("every " + kind + " ship lay across", game -> !game.couldAllLie(length, true));
        expect("every " + kind + " ship lay down", game -> !game.couldAllLie(length, false));
    }

    private void reaches(String edge, Function<Layout, Function<Integer, Cell>> cells) {
        expect(
                "no ship touched the " + edge,
                game -> IntStream.range(0, game.size())
                        .mapToObj(cells.apply(game)::apply)
                        .anyMatch(game::hasAShipOn));
    }

    private void expect(String otherwise, Predicate<Layout> seen) {
        if (different.stream().noneMatch(seen)) {
            lacks.add(new Lack(
                    "In " + games.size() + " games " + otherwise + ".", different.size() >= LAYOUTS, games.get(0)));
        }
    }
}

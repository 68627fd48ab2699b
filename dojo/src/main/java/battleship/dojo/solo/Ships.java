package battleship.dojo.solo;

import battleship.dojo.solo.Layout.Cause;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Judges the fleets of many games together, since one game seldom shows which mistake made it wrong. */
final class Ships {
    private Ships() {}

    /** Gives the layouts that are legal. */
    static List<Layout> judge(List<Layout> games, Report report) {
        List<Layout> swapped = games.stream().map(Layout::withColoursSwapped).toList();
        if (!games.isEmpty() && allFit(swapped, Cause.LEGAL)) {
            report.fail(
                    Point.BOARD,
                    "The colours are swapped: a hit on a small ship is " + Grid.SMALL + ", and on a large one "
                            + Grid.LARGE + ".",
                    games.get(0).lines());
            return judge(swapped, report);
        }
        List<Layout> wrong =
                games.stream().filter(game -> !game.fits(Cause.LEGAL)).toList();
        if (!wrong.isEmpty()) {
            blame(wrong, games, report);
        } else if (games.stream().map(Layout::size).distinct().count() == Layout.SIZES.size()) {
            report.pass(Point.SHIPS);
        }
        return games.stream().filter(game -> !wrong.contains(game)).toList();
    }

    private static void blame(List<Layout> wrong, List<Layout> games, Report report) {
        List<Cause> causes = Arrays.stream(Cause.values())
                .filter(cause -> allFit(wrong, cause))
                .toList();
        boolean early = causes.contains(Cause.ENDED_EARLY);
        Optional<Layout> otherFleet = wrong.stream()
                .filter(game -> !early && hasAnotherFleet(game, games))
                .findFirst();
        Layout shown = otherFleet.orElse(wrong.get(0));
        String where = "In " + wrong.size() + " of " + games.size() + " games ";
        boolean overlap = causes.contains(Cause.OVERLAP);
        boolean off = causes.contains(Cause.OFF_THE_BOARD);
        if (early && !overlap && !off) {
            report.fail(
                    Point.ENDING,
                    where + "it ended with a ship still afloat, as here after "
                            + Long.bitCount(shown.large() | shown.small()) + " hits of " + Layout.cells(shown.size())
                            + ".",
                    shown.lines());
        } else if (otherFleet.isPresent()) {
            report.fail(Point.SHIPS, "Every game on this board had the wrong ships. " + counts(shown), shown.lines());
        } else if (overlap || off) {
            String cause =
                    overlap && off ? "overlapped or ran off the board" : overlap ? "overlapped" : "ran off the board";
            report.fail(
                    Point.SHIPS,
                    where + "ships " + cause + (early ? ", unless the game ended too soon. " : ". ") + counts(shown),
                    shown.lines());
        } else if (causes.contains(Cause.OVERLAP_AND_OFF_THE_BOARD)) {
            report.fail(Point.SHIPS, where + "ships overlapped or ran off the board. " + counts(shown), shown.lines());
        } else {
            report.fail(
                    Point.SHIPS,
                    where + "the hits did not form the right ships, each straight across or down. " + counts(shown),
                    shown.lines());
        }
    }

    /** Whether the games of its size all have the same wrong numbers of cells. */
    private static boolean hasAnotherFleet(Layout game, List<Layout> games) {
        List<List<Integer>> counts = games.stream()
                .filter(other -> other.size() == game.size())
                .map(other -> List.of(Long.bitCount(other.large()), Long.bitCount(other.small())))
                .toList();
        return counts.size() >= 3
                && counts.stream().distinct().count() == 1
                && !counts.contains(List.of(cells(game, Layout.LARGE), cells(game, Layout.SMALL)));
    }

    private static String counts(Layout game) {
        return "This %dx%1$d game has %d %s and %d %s, and should have %d and %d."
                .formatted(
                        game.size(),
                        Long.bitCount(game.large()),
                        Grid.LARGE,
                        Long.bitCount(game.small()),
                        Grid.SMALL,
                        cells(game, Layout.LARGE),
                        cells(game, Layout.SMALL));
    }

    private static int cells(Layout game, int length) {
        return length * Layout.ships(game.size(), length);
    }

    private static boolean allFit(List<Layout> games, Cause cause) {
        return games.stream().allMatch(game -> game.fits(cause));
    }
}

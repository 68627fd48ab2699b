package battleship.dojo.solo;

import battleship.dojo.solo.Layout.Cause;
import battleship.rules.Cell;
import battleship.rules.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/** Plays one game from its first board to its end, in a random order, and judges each screen. */
final class Game {
    private static final List<String> MARKS = List.of(Grid.MISS, Grid.SMALL, Grid.LARGE);

    private final Session session;
    private final Report report;
    private final Grid first;
    private final String untriedMark;
    private final int size;
    private Layout layout;
    /** Whether the marks so far tell where the ships are. */
    private boolean isReadable = true;

    Game(Session session, Grid first, Report report) {
        this.session = session;
        this.report = report;
        this.first = first;
        untriedMark = first.background();
        size = first.rows().size();
        layout = new Layout(size, 0, 0, (1L << (size * size)) - 1);
    }

    /** Gives where the ships were, if the marks told. */
    Optional<Layout> play(Random random) throws InterruptedException {
        judgeTheFirstBoard();
        List<Cell> cells = new ArrayList<>(first.cells());
        Collections.shuffle(cells, random);
        Grid before = first;
        for (Cell cell : cells) {
            session.enter(first.name(cell));
            session.await(() -> Ending.hasBegun(session) || markOn(cell).isPresent() || hasAnsweredWithNoMark());
            if (Ending.hasBegun(session) || (session.hasEnded() && (session.exitStatus() == 0 || wins(cell)))) {
                return end(cell);
            }
            Optional<Grid> after = session.grid().filter(grid -> grid.hasSize(size));
            if (session.trouble().isPresent() || after.isEmpty()) {
                fail("After the guess " + first.name(cell) + " it "
                        + session.trouble().orElse("drew no board") + ".");
                return Optional.empty();
            }
            judgeTheMark(cell, before, after.get());
            before = after.get();
        }
        if (isReadable && layout.fits(Cause.LEGAL)) {
            report.fail(Point.ENDING, "Every ship was sunk, and the game went on.", session.lines());
        }
        return result();
    }

    /** A game that is known to leave marks out is not waited for again. */
    private boolean hasAnsweredWithNoMark() {
        return !isReadable && !session.said().isEmpty();
    }

    private void judgeTheFirstBoard() {
        first.faultInLabels().ifPresent(this::fail);
        if (first.isRagged()) {
            report.fail(Point.SHIPS, "A ship ran off the board, and made its row longer.", session.lines());
        }
        if (!untriedMark.equals(Grid.UNTRIED)) {
            fail("An untried cell shows " + Text.quote(untriedMark) + ", and should show " + Grid.UNTRIED + ".");
        } else if (first.cells().stream().anyMatch(cell -> !first.at(cell).equals(untriedMark))) {
            fail("The ships show before they are hit. Is debug still on?");
        }
    }

    private void judgeTheMark(Cell cell, Grid before, Grid after) {
        String guess = "The guess " + first.name(cell);
        String mark = after.at(cell);
        Optional<Cell> other = first.cells().stream()
                .filter(each -> !each.equals(cell) && !after.at(each).equals(before.at(each)))
                .findFirst();
        if (other.isPresent()) {
            unreadable(guess + " changed the mark on " + first.name(other.get()) + ".");
        } else if (mark.equals(untriedMark)) {
            unreadable(guess + " left no mark.");
        } else if (!MARKS.contains(mark)) {
            unreadable(guess + " is marked " + Text.quote(mark) + ", and should be " + Grid.MISS + ", " + Grid.SMALL
                    + " or " + Grid.LARGE + ".");
        } else {
            report.pass(Point.BOARD);
            layout = with(cell, mark);
        }
        if (!after.equals(before)) {
            if (session.grids().contains(before)) {
                report.fail(Point.CLEARING, "The last turn's board is still on the screen.", session.lines());
            }
            report.pass(Point.CLEARING);
        }
    }

    private Optional<Layout> end(Cell last) throws InterruptedException {
        // The final board may have been cleared away for the banner.
        Optional<String> mark = markOn(last).or(() -> markOn(last, Grid.allIn(session.said())));
        if (mark.isPresent() && !MARKS.contains(mark.get())) {
            isReadable = false;
        }
        layout = mark.map(seen -> with(last, seen))
                .or(() -> sunkBy(last))
                .orElseGet(() -> with(last, isShortOfLargeHits() ? Grid.LARGE : Grid.SMALL));
        Ending.judge(session, mark.isPresent() || !isReadable, report);
        return result();
    }

    private boolean isShortOfLargeHits() {
        return Long.bitCount(layout.large()) % Layout.LARGE == Layout.LARGE - 1;
    }

    private boolean wins(Cell cell) {
        return markOn(cell).map(mark -> with(cell, mark).fits(Cause.LEGAL)).orElse(false);
    }

    private Optional<Layout> sunkBy(Cell cell) {
        return Stream.of(with(cell, Grid.LARGE), with(cell, Grid.SMALL))
                .filter(each -> each.fits(Cause.LEGAL))
                .findFirst();
    }

    private Optional<String> markOn(Cell cell) {
        return markOn(cell, session.grids());
    }

    private Optional<String> markOn(Cell cell, List<Grid> grids) {
        return grids.stream()
                .reduce((upper, lower) -> lower)
                .filter(grid -> grid.hasSize(size))
                .map(grid -> grid.at(cell))
                .filter(mark -> !mark.equals(untriedMark));
    }

    private Layout with(Cell cell, String mark) {
        long bit = Layout.bit(size, cell);
        return new Layout(
                size,
                layout.large() | (mark.equals(Grid.LARGE) ? bit : 0),
                layout.small() | (mark.equals(Grid.SMALL) ? bit : 0),
                layout.untried() & ~bit);
    }

    private Optional<Layout> result() {
        report.countGame();
        return isReadable ? Optional.of(layout) : Optional.empty();
    }

    private void unreadable(String sentence) {
        isReadable = false;
        fail(sentence);
    }

    private void fail(String sentence) {
        report.fail(Point.BOARD, sentence, session.lines());
    }
}

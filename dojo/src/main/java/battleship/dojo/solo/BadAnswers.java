package battleship.dojo.solo;

import battleship.rules.Cell;
import battleship.rules.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Types what a careless player might, in a game of its own. Any words will do for a refusal. */
final class BadAnswers {
    private static final Pattern MISS = Pattern.compile("(?i)\\W*(you )?miss(ed)?\\W*");
    private static final Pattern WORD = Pattern.compile("\\p{L}{2}");

    private final Session session;
    private final Report report;
    /** What it says when nothing is wrong. */
    private final List<String> usual;

    private boolean isMute;

    BadAnswers(Session session, Report report) {
        this.session = session;
        this.report = report;
        usual = session.said();
    }

    /** A list that takes one key may ignore a wrong one, and may offer 0 to cancel. */
    void trySizes(Choice good) throws InterruptedException {
        if (good.way() == Choice.Way.ARROWS) {
            return;
        }
        List<Grid> before = session.grids();
        boolean oneKey = session.takesOneKey();
        boolean cancels = session.showed("cancel") || session.showed("quit") || session.showed("exit");
        List<String> sizes = new ArrayList<>(oneKey ? List.of("7", "z") : List.of("7", "huge"));
        if (good.way() == Choice.Way.TYPED && !session.showed("[3]") && !session.showed("3)")) {
            sizes.add("3");
        }
        if (!good.answer().equals("0")) {
            sizes.add("0");
        }
        for (String size : sizes) {
            String what = "the size " + Text.quote(size);
            if (oneKey) {
                session.pressAndLook(size);
            } else {
                session.enter(size);
                session.await(() -> !session.grids().equals(before) || isRefused());
            }
            if (size.equals("0") && cancels && session.hasEnded() && session.exitStatus() == 0) {
                return;
            }
            if (!session.grids().equals(before)) {
                fail("It took " + what + ", and drew a board.");
                return;
            }
            if (oneKey ? session.hasEnded() && hasTrouble(what) : !judgeTheRefusal(what)) {
                return;
            }
        }
        if (!oneKey) {
            // An empty line may stand for a default.
            session.enter("");
            session.await(() -> !session.said().isEmpty());
            if (session.hasEnded()) {
                hasTrouble("an empty line for the size");
            }
        }
    }

    void tryGuesses(Grid first) throws InterruptedException {
        int size = first.rows().size();
        List<String> guesses = new ArrayList<>(List.of("hello", "Z9", "A", "7", "AA", "?!", "A10"));
        if (first.faultInLabels().isEmpty()) {
            guesses.addAll(List.of("A" + size, (char) ('A' + size) + "0"));
        }
        for (String guess : guesses) {
            String what = "the guess " + Text.quote(guess);
            session.enter(guess);
            session.await(() -> isRefused() || hasChanged(first));
            if (hasChanged(first)) {
                fail("It took " + what + ", and changed the board.");
                return;
            }
            if (!judgeTheRefusal(what)) {
                return;
            }
        }
        if (changesNothing("", "an empty line for a guess", first) && tryRepeats(first) && tryOtherSpellings()) {
            report.pass(Point.BAD_INPUT);
        }
    }

    /** Repeats each guess up to the first hit, and that one often enough to win. */
    private boolean tryRepeats(Grid first) throws InterruptedException {
        Grid before = first;
        for (Cell cell : first.cells()) {
            String guess = first.name(cell);
            session.enter(guess);
            Grid old = before;
            session.await(() -> hasChanged(old)
                    || (report.hasFailed(Point.BOARD) && !session.said().isEmpty()));
            Optional<Grid> after =
                    session.grid().filter(grid -> grid.hasSize(first.rows().size()));
            if (session.trouble().isPresent() || after.isEmpty() || Ending.hasBegun(session)) {
                // That is another point's fault.
                return false;
            }
            before = after.get();
            boolean isHit = List.of(Grid.LARGE, Grid.SMALL).contains(before.at(cell));
            for (int again = isHit ? Layout.cells(first.rows().size()) : 1; again > 0; again--) {
                if (!changesNothing(guess, "the guess " + guess + " again", before)) {
                    return false;
                }
            }
            if (isHit || !before.at(cell).equals(Grid.MISS)) {
                break;
            }
        }
        return true;
    }

    /** Each may be read as a cell, or refused. */
    private boolean tryOtherSpellings() throws InterruptedException {
        for (String guess : List.of("d3", "D-2", "1D", " C3 ")) {
            session.enter(guess);
            session.await(() -> !session.said().isEmpty());
            if (session.hasEnded() || Ending.hasBegun(session)) {
                return Ending.hasBegun(session) || !hasTrouble("the guess " + Text.quote(guess));
            }
        }
        return true;
    }

    private boolean changesNothing(String guess, String what, Grid before) throws InterruptedException {
        session.enter(guess);
        session.await(() -> !session.said().isEmpty());
        if (Ending.hasBegun(session)) {
            fail("It counted " + what + " as another hit, and ended the game.");
            return false;
        }
        if (hasChanged(before)) {
            fail("It took " + what + ", and changed the board.");
            return false;
        }
        return (guess.isEmpty() && !session.hasEnded()) || !hasTrouble(what);
    }

    /** False if the game cannot go on. */
    private boolean judgeTheRefusal(String what) {
        if (hasTrouble(what)) {
            return false;
        }
        List<String> refusal = refusal();
        if (refusal.isEmpty()) {
            isMute = true;
            fail("It did not say that " + what + " is not valid.");
        } else if (refusal.stream().allMatch(MISS.asMatchPredicate())) {
            fail("It called " + what + " a miss.");
        } else if (refusal.stream().noneMatch(session::showed)) {
            fail("It refused " + what + ", but cleared the screen before the message could be read.");
        }
        return true;
    }

    private boolean isRefused() {
        return !refusal().isEmpty() || (isMute && !session.said().isEmpty());
    }

    private List<String> refusal() {
        String usually = Session.gist(String.join("", usual));
        return session.said().stream()
                .filter(line -> WORD.matcher(line).find() && !usually.contains(Session.gist(line)))
                .toList();
    }

    private boolean hasChanged(Grid before) {
        return session.grid()
                .filter(grid -> grid.rows().size() == before.rows().size() && !grid.equals(before))
                .isPresent();
    }

    private boolean hasTrouble(String what) {
        session.trouble().ifPresent(trouble -> fail("After " + what + " it " + trouble + "."));
        return session.trouble().isPresent();
    }

    private void fail(String sentence) {
        report.fail(Point.BAD_INPUT, sentence, session.lines());
    }
}

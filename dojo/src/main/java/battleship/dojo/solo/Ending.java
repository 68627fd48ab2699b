package battleship.dojo.solo;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.formats.ClassPath;
import java.util.List;
import java.util.regex.Pattern;

/** Judges what a game does once it is won. */
final class Ending {
    private static final List<String> BANNER = new String(ClassPath.read(Ending.class, "you-win.txt"), UTF_8)
            .lines()
            .toList();
    /** The banner's first letters, or other words in its place. */
    private static final Pattern WON =
            Pattern.compile("(?i)__ +_{5,} +_|^\\W*(congratulations\\W*)?you('ve| have)? w[io]n\\W*$|play again");

    private Ending() {}

    static boolean hasBegun(Session session) {
        return session.said().stream().anyMatch(line -> WON.matcher(line).find());
    }

    static void judge(Session session, boolean showedFinalBoard, Report report) throws InterruptedException {
        if (report.hasFailed(Point.ENDING)) {
            return;
        }
        session.await(session::hasEnded);
        String banner = String.join("", BANNER);
        if (session.exitStatus() != 0) {
            fail("After the last hit it " + session.trouble().orElseThrow() + ".", session, report);
        } else if (!session.showed(banner)) {
            fail(
                    session.showed(banner.replace("\\", "")) || session.showed(BANNER.get(1))
                            ? "The banner differs from the brief's. In a string, each backslash must be doubled."
                            : "It ended the game without showing the banner.",
                    session,
                    report);
        } else if (!showedFinalBoard) {
            fail("It did not draw the final board, with the last hit on it.", session, report);
        } else if (!session.hasEnded()) {
            fail("It did not exit after the banner.", session, report);
        } else {
            report.pass(Point.ENDING);
        }
    }

    private static void fail(String sentence, Session session, Report report) {
        report.fail(Point.ENDING, sentence, session.lines());
    }
}

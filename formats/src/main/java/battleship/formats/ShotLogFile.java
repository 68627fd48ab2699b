package battleship.formats;

import battleship.formats.input.BadInput;
import battleship.rules.Rules;
import battleship.rules.notation.CallNotation;
import battleship.rules.notation.ShotLog;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Shots and their answers, one to a line: {@code E5 miss}, {@code F7 sunk Destroyer}. */
public final class ShotLogFile {
    /** A line that starts or ends with an answer is a shot, even without a cell. */
    private static final Pattern ANSWER = Pattern.compile("^\\W*+(\\d++\\W++)?(\\w{1,4}\\W++)?(MISS|HIT|SUNK)\\W*+$");

    private static final Pattern NUMBER_OR_COMMENT =
            Pattern.compile("(?i)\\s*+(#\\d++)[ ,;:\t]++\\p{L}\\W?\\d++\\W++(miss|hit|sunk)");

    private ShotLogFile() {}

    public static ShotLog parse(String text, Rules rules) {
        checkComments(text);
        Listing listing = Listing.of(text, key -> ANSWER.matcher(key).matches());
        if (listing.lines().isEmpty() && listing.title().isPresent()) {
            throw new BadInput(listing.withTitle(Message.of("log.empty")));
        }
        ShotLog log = ShotLog.empty(rules);
        int latest = 0;
        for (Listing.Line line : listing.lines()) {
            log = line.read(log::then);
            int number = CallNotation.number(line.key()).orElse(latest);
            // The order changes the odds: a ship sinks at its last hit.
            if (number < latest) {
                throw BadInput.atLine(
                        line.number(),
                        Message.of("log.out-of-order").with("number", number).with("earlier", latest));
            }
            latest = number;
        }
        return log;
    }

    /** Taking {@code #1 E5 miss} for a comment could drop every shot, and give the odds of an empty board. */
    private static void checkComments(String text) {
        List<String> lines = text.lines().toList();
        for (int at = 0; at < lines.size(); at++) {
            Matcher doubtful = NUMBER_OR_COMMENT.matcher(lines.get(at));
            if (doubtful.lookingAt()) {
                throw BadInput.atLine(
                        at + 1, Message.of("log.number-or-comment").with("text", Text.shortened(doubtful.group(1))));
            }
        }
    }
}

package battleship.formats;

import battleship.formats.input.BadInput;
import battleship.rules.Refusal;
import battleship.rules.Rules;
import battleship.rules.Verdict;
import battleship.rules.notation.ShotLog;
import java.util.Optional;
import java.util.regex.Pattern;

/** Shots and their answers, one to a line: {@code E5 miss}, {@code F7 sunk Destroyer}. */
public final class ShotLogFile {
    /** A line that starts or ends with an answer is a shot, even without a cell. */
    private static final Pattern ANSWER = Pattern.compile("^\\W*+(\\w{1,4}\\W++)?(MISS|HIT|SUNK)\\W*+$");

    private ShotLog log;

    private ShotLogFile(ShotLog log) {
        this.log = log;
    }

    public static ShotLog parse(String text, Rules rules) {
        ShotLogFile file = new ShotLogFile(ShotLog.empty(rules));
        Optional<String> title = Listing.read(text, key -> ANSWER.matcher(key).matches(), file::add);
        if (title.isPresent() && file.log.calls().isEmpty()) {
            throw new BadInput("There is no shot in this log. " + title.get());
        }
        return file.log;
    }

    private Optional<Refusal> add(String line) {
        Verdict<ShotLog> longer = log.then(line);
        log = longer.value().orElse(log);
        return longer.refusal();
    }
}

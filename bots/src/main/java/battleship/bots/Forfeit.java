package battleship.bots;

import static java.util.stream.Collectors.joining;

import battleship.formats.json.Json;
import battleship.rules.Refusal;
import battleship.rules.Verdict;
import battleship.rules.text.Text;
import java.io.Serializable;
import java.util.List;
import java.util.regex.Pattern;

/** A bot has lost a game by breaking the protocol. */
public final class Forfeit extends RuntimeException {
    /** The ways to break it. */
    public enum Cause {
        CRASH,
        TIME_OUT,
        ILLEGAL_MOVE,
        NONSENSE,
        FLOOD
    }

    /**
     * The whole story of a forfeit, safe to show.
     *
     * @param cause its kind
     * @param what what the bot did
     * @param when a sentence on how far its game had come, or nothing before the first shot
     * @param errors the last lines of its standard error in that game
     */
    public record Account(Cause cause, String what, String when, List<String> errors) implements Serializable {
        private static final Pattern NAMES_AN_ERROR = Pattern.compile("(?i)^(?! ).*(error|exception|panic)");

        /** On one line. */
        public String brief() {
            return story() + (errors.isEmpty() ? "" : " Its last error: " + lastError());
        }

        /** A crash has more lines, since its trace names the file and the line. */
        public String full() {
            return cause != Cause.CRASH || errors.size() < 2
                    ? brief()
                    : story() + " Its standard error ended with:\n    " + String.join("\n    ", errors);
        }

        /** It is the same for forfeits that differ only in their cells and numbers, and have the same trace. */
        public String likeness() {
            return (what + (cause == Cause.CRASH && !errors.isEmpty() ? lastError() : ""))
                            .replaceAll("\\b[A-Z]\\d+|-?\\d+", "#")
                    + errors.stream()
                            .filter(line -> cause == Cause.CRASH && line.startsWith(" "))
                            .collect(joining());
        }

        private String story() {
            return when.isEmpty() ? what : what + " " + when;
        }

        /** Java and Node.js write the error first, and its trace after it. */
        private String lastError() {
            return errors.stream()
                    .filter(NAMES_AN_ERROR.asPredicate())
                    .reduce((earlier, later) -> later)
                    .orElse(errors.get(errors.size() - 1));
        }
    }

    private final transient Bot bot;
    private final Cause kind;
    private final String when;

    public Forfeit(Bot bot, Cause kind, String detail) {
        super(Json.word(kind) + ": " + Text.visible(detail), null, false, false);
        this.bot = bot;
        this.kind = kind;
        when = bot.moment();
    }

    /** A bot's move, which it forfeits by if the rules refuse it. */
    public static <T> T unlessLegal(Bot bot, Verdict<T> move) {
        return move.match(accepted -> accepted, refusal -> {
            throw illegal(bot, refusal);
        });
    }

    static Forfeit illegal(Bot bot, Refusal refusal) {
        return new Forfeit(bot, Cause.ILLEGAL_MOVE, refusal.message());
    }

    /** Stops the bot, and says what it did. */
    public Account dismissBot() {
        return new Account(kind, String.valueOf(getMessage()), when, bot.dismiss());
    }

    public Cause kind() {
        return kind;
    }
}

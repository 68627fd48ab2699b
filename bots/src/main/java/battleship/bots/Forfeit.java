package battleship.bots;

import battleship.formats.json.Json;
import battleship.rules.Refusal;
import battleship.rules.Verdict;
import battleship.rules.text.Text;
import org.apache.commons.lang3.StringUtils;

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

    private final transient Bot bot;
    private final Cause kind;

    public Forfeit(Bot bot, Cause kind, String detail) {
        super(Json.word(kind) + ": " + Text.visible(detail), null, false, false);
        this.bot = bot;
        this.kind = kind;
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

    /** Stops the bot, and says what it did, with its last line of standard error. */
    public String dismissBot() {
        String lastWords = bot.dismiss();
        return getMessage()
                + (lastWords.isEmpty()
                        ? ""
                        : " Its last error: " + Text.visible(StringUtils.abbreviate(lastWords, 200)));
    }

    public Cause kind() {
        return kind;
    }
}

package battleship.console.screen;

import battleship.rules.text.Text;
import java.util.List;

/** What a player can ask of a screen, by a word or by a key. Each screen says which of these it has. */
public enum Command {
    HELP("HELP,?"),
    RULES("RULES"),
    RESIGN("RESIGN"),
    QUIT("QUIT,EXIT"),
    HINT("HINT"),
    BOARD("BOARD"),
    RANDOM("RANDOM"),
    UNDO("UNDO"),
    CLAIM("CLAIM"),
    YES("YES,Y"),
    NO("NO,N"),
    NEXT(",NEXT,N"),
    BACK("BACK,B"),
    END("END");

    static final List<Command> AT_EVERY_PROMPT = List.of(HELP, RULES, RESIGN, QUIT);

    /** Separated by commas. An empty one is Enter alone. */
    private final String words;

    Command(String words) {
        this.words = words;
    }

    boolean isTypedAs(String line) {
        return List.of(words.split(",", -1)).contains(Text.key(line));
    }
}

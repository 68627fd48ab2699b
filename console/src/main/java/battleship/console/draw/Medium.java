package battleship.console.draw;

import java.util.Arrays;
import java.util.Optional;

/** What the text is shown on. */
public enum Medium {
    /** A pipe or a file: no escape codes, and nothing echoes what is typed. */
    PIPE("", "\n", "\n", Palette.PLAIN),
    /** A terminal that cannot be cleared, so secrets are scrolled out of sight. */
    DUMB_TERMINAL("", "\n".repeat(200), " ", Palette.PLAIN) {
        @Override
        boolean answersTo(String term) {
            return term.equals("dumb");
        }
    },
    TERMINAL("\u001b[H\u001b[2J", "\u001b[H\u001b[2J\u001b[3J", " ", Palette.COLOUR);

    final String clear;
    final String wipe;
    final String afterPrompt;
    final Palette palette;

    Medium(String clear, String wipe, String afterPrompt, Palette palette) {
        this.clear = clear;
        this.wipe = wipe;
        this.afterPrompt = afterPrompt;
        this.palette = palette;
    }

    /** What this process's standard input and output are attached to. */
    public static Medium detected() {
        return Optional.ofNullable(System.console()).map(console -> terminal()).orElse(PIPE);
    }

    /** A terminal is an ordinary one unless its TERM variable names another kind. */
    private static Medium terminal() {
        String term = System.getenv().getOrDefault("TERM", "");
        return Arrays.stream(values())
                .filter(kind -> kind.answersTo(term))
                .findFirst()
                .orElse(TERMINAL);
    }

    boolean answersTo(String term) {
        return false;
    }
}

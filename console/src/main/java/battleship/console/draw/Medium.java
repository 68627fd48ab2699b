package battleship.console.draw;

import java.util.Arrays;

/** What the text is shown on. */
public enum Medium {
    /** A pipe or a file: no escape codes, and nothing echoes what is typed. */
    PIPE("", "\n", "\n", Palette.PLAIN) {
        @Override
        @SuppressWarnings("SystemConsoleNull") // Each main method asks for the console that is null in a pipe.
        boolean isAttached() {
            return System.console() == null;
        }

        @Override
        public Style style() {
            return Style.TRANSCRIPT;
        }
    },
    /** A terminal that cannot be cleared, so secrets are scrolled out of sight. */
    DUMB_TERMINAL("", "\n".repeat(200), " ", Palette.PLAIN) {
        @Override
        boolean isAttached() {
            return "dumb".equals(System.getenv("TERM"));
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

    /** What this process's standard input and output are attached to: the first kind that fits. */
    public static Medium detected() {
        return Arrays.stream(values()).filter(Medium::isAttached).findFirst().orElseThrow();
    }

    public Style style() {
        return Style.SCREEN;
    }

    boolean isAttached() {
        return true;
    }
}

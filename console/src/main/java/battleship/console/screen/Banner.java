package battleship.console.screen;

import java.util.Arrays;
import java.util.List;

/** How the solo game's win is lettered. The first that can spell the reader's words is the one. */
enum Banner {
    LARGE_LETTERS {
        @Override
        boolean spells(String words) {
            return words.matches("YOU.WIN");
        }

        @Override
        List<String> lines(String words) {
            return YOU_WIN.lines().toList();
        }
    },
    SMALL_PRINT;

    private static final String RULE = "========";

    private static final String YOU_WIN = """
            ========
            __   _______ _   _   _    _ _____ _   _
            \\ \\ / /  _  | | | | | |  | |_   _| \\ | |
             \\ V /| | | | | | | | |  | | | | |  \\| |
              \\ / | | | | | | | | |/\\| | | | | . ' |
              | | \\ \\_/ / |_| | \\  /\\  /_| |_| |\\  |
              \\_/  \\___/ \\___/   \\/  \\/ \\___/\\_| \\_/
            ========
            """;

    static List<String> saying(String words) {
        return Arrays.stream(values())
                .filter(banner -> banner.spells(words))
                .findFirst()
                .orElseThrow()
                .lines(words);
    }

    boolean spells(String words) {
        return true;
    }

    List<String> lines(String words) {
        return List.of(RULE, words, RULE);
    }
}

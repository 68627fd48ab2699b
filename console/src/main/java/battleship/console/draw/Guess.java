package battleship.console.draw;

import java.util.Optional;

/** What a player has pencilled on a cell. */
public enum Guess {
    NONE,
    SHIP("x"),
    WATER("-");

    private final Optional<String> glyph;

    Guess() {
        glyph = Optional.empty();
    }

    Guess(String glyph) {
        this.glyph = Optional.of(glyph);
    }

    Optional<String> glyph() {
        return glyph;
    }
}

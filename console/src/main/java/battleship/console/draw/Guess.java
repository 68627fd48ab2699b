package battleship.console.draw;

import battleship.rules.words.Message;
import java.util.Optional;

/** What a player has pencilled on a cell. */
public enum Guess {
    NONE {
        @Override
        public Message word() {
            return Message.of("typed.erase");
        }
    },
    SHIP("x") {
        @Override
        public Message word() {
            return Message.of("typed.ship");
        }
    },
    WATER("-") {
        @Override
        public Message word() {
            return Message.of("typed.water");
        }
    };

    private final Optional<String> glyph;

    Guess() {
        glyph = Optional.empty();
    }

    Guess(String glyph) {
        this.glyph = Optional.of(glyph);
    }

    /** What a player types for it. */
    public abstract Message word();

    Optional<String> glyph() {
        return glyph;
    }
}

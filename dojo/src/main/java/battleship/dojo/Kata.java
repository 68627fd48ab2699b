package battleship.dojo;

import java.util.Locale;

/** What there is to write. */
public enum Kata {
    /** Battleship for two. */
    NO_CONDITIONALS(Language.JAVA),
    /** The beginners' assignment. */
    SOLO(Language.JAVASCRIPT);

    private final Language usual;

    Kata(Language usual) {
        this.usual = usual;
    }

    public Language usualLanguage() {
        return usual;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}

package battleship.terminal;

import battleship.rules.words.Language;
import java.util.Locale;

/** Writes numbers with the reader's decimal sign. */
public final class Numbers {

    private Numbers() {}

    public static String format(String pattern, Number number) {
        return String.format(Locale.forLanguageTag(Language.ofReader().tag()), pattern, number);
    }
}

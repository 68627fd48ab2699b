package battleship.app;

import battleship.rules.words.Language;
import java.util.Locale;

/** Writes numbers with the reader's decimal sign. */
final class Numbers {

    private Numbers() {}

    static String format(String pattern, Number number) {
        return String.format(Locale.forLanguageTag(Language.ofReader().tag()), pattern, number);
    }
}

package battleship.formats;

import battleship.rules.words.Language;
import com.ibm.icu.text.PluralRules;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The languages that have a catalogue. A file named for a language's tag is all that it takes to add one. */
public final class Languages {

    private static final Pattern FILE = Pattern.compile("([a-z]{2,3}(?:-[A-Za-z]{2,4})?)\\.txt");

    /** Loaded on first use, so that English need not wait for them. */
    private static final class Loaded {
        static final List<Language> ALL = tags().map(Languages::load).toList();
    }

    private Languages() {}

    /** English first, then by tag. */
    public static List<Language> all() {
        return Loaded.ALL;
    }

    /** For a tag such as {@code pt-BR} or a locale such as {@code de_AT.UTF-8}: that one, or else one of the same language. */
    public static Optional<Language> find(String name) {
        Locale wanted = Locale.forLanguageTag(name.replaceFirst("[.@].*", "").replace('_', '-'));
        if (wanted.getLanguage().equals(Language.ENGLISH.tag())) {
            return Optional.of(Language.ENGLISH);
        }
        return all().stream()
                .filter(language ->
                        Locale.forLanguageTag(language.tag()).getLanguage().equals(wanted.getLanguage()))
                .min(Comparator.comparing(language -> !language.tag().equals(wanted.toLanguageTag())));
    }

    private static Stream<String> tags() {
        Stream<String> others = ClassPath.namesIn("battleship/rules/words/").stream()
                .map(FILE::matcher)
                .filter(Matcher::matches)
                .map(file -> file.group(1))
                .sorted();
        return Stream.concat(Stream.of(Language.ENGLISH.tag()), others).distinct();
    }

    private static Language load(String tag) {
        return tag.equals(Language.ENGLISH.tag())
                ? Language.ENGLISH
                : Language.of(
                                tag,
                                count -> PluralRules.forLocale(Locale.forLanguageTag(tag))
                                        .select((double) count))
                        .orElseThrow();
    }
}

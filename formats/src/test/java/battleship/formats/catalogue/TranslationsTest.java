package battleship.formats.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.formats.Languages;
import battleship.rules.text.Text;
import battleship.rules.words.Language;
import battleship.rules.words.Message;
import com.ibm.icu.text.PluralRules;
import com.ibm.icu.text.UnicodeSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each language has what English has, and it fits where it is shown. */
class TranslationsTest {
    private static final Pattern ENTRY =
            Pattern.compile("([a-z0-9.-]+)(?:\\[([\\w -]+)])? = ((?:[^{}]|\\{\\w+(?::\\w+)?})++)(?<! )");
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)(?::(\\w+))?}");

    /** The columns that an entry has, on a line that is not wrapped. */
    private static final Map<String, Integer> WIDTHS = Map.of(
            "menu\\.[a-z-]+\\.about|level\\.\\w+", 58,
            "preset\\..*", 59,
            "menu\\.(computer|friend|watch|solo|resume|party|daily|online|games|separate|shared|overlap)|name\\.(rules|level)\\[.*",
                    14,
            "keys\\.(quit|news|back)", 70,
            "keys\\.(list|escape-.*)", 14,
            "mark\\.(volley|guess)|volley\\..*|placing\\.draw.*", 79);

    private static final UnicodeSet WIDE = new UnicodeSet("[[:ea=W:][:ea=F:]]");

    private static int width(String text) {
        return text.codePoints().map(sign -> WIDE.contains(sign) ? 2 : 1).sum();
    }

    static Stream<String> tags() {
        return Languages.all().stream().map(Language::tag);
    }

    private static Language language(String tag) {
        return Languages.find(tag).orElseThrow();
    }

    @Test
    void thereAreSevenLanguages() {
        assertThat(tags()).contains("en", "de", "es", "fr", "ja", "pt-BR", "ru");
    }

    @ParameterizedTest
    @MethodSource("tags")
    void aLanguageHasEveryKeyWithItsArguments(String tag) {
        assertThat(faults(language(tag).file(), Language.ENGLISH.file(), tag)).isEmpty();
    }

    @Test
    void eachKindOfFaultIsFound() {
        String english =
                "fired = {player} fired.\nshots = {count} shots\nshots[0] = none\nshots[1] = a shot\nname.ship = {ship}\nname.ship[Boat] = Boat\nmiss = miss\nplain = Plain\n";
        String german =
                "fired = {spieler} schoss.\nshots = {count} Schüsse\nshots[few] = einige\nname.ship = {ship}\nspare = übrig\nplain = {items:dashes}\nplain[one] = eins\nbroken = {\n";

        assertThat(faults(german, english, "de"))
                .containsExactlyInAnyOrder(
                        "fired takes [player], not [spieler]",
                        "missing: shots[0]",
                        "missing: shots[one]",
                        "shots[few] is no plural form of de",
                        "missing: name.ship[Boat]",
                        "missing: miss",
                        "unused: spare",
                        "plain takes [], not [items]",
                        "plain joins a list in an unknown way: dashes",
                        "plain[one] has no count",
                        "malformed: broken = {");
    }

    @ParameterizedTest
    @MethodSource("tags")
    void whatIsNotWrappedFitsItsLine(String tag) {
        List<String> tooWide = new ArrayList<>();
        language(tag)
                .file()
                .lines()
                .map(line -> line.split(" = ", 2))
                .forEach(entry -> WIDTHS.forEach((keys, width) -> {
                    if (entry[0].matches(keys) && width(entry[1].replaceAll("\\{.*?}", "1234")) > width) {
                        tooWide.add(entry[0] + " is wider than " + width);
                    }
                }));
        assertThat(tooWide).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("tags")
    void whatAScreenSaysCanBeTyped(String tag) {
        Language language = language(tag);
        for (String word : List.of("miss", "hit", "sunk")) {
            assertThat(language.spellingsOf(Message.of("typed." + word)))
                    .contains(Text.key(language.say(Message.of("answer." + word))));
        }
        for (String word : List.of("up", "down", "left", "right")) {
            assertThat(language.spellingsOf(Message.of("typed." + word)))
                    .contains(Text.key(language.say(Message.of("direction." + word))));
        }
    }

    /** The words that one prompt takes must each mean one thing, and the same as in English. */
    @ParameterizedTest
    @MethodSource("tags")
    void noTypedWordHasTwoMeanings(String tag) {
        String anywhere = "help rules resign quit say mute report ";
        for (String prompt : List.of(
                anywhere + "hint board pencil claim",
                anywhere + "random undo",
                anywhere + "yes no review",
                anywhere + "next back end",
                "ship water erase",
                "miss hit sunk no-hits up down left right")) {
            assertThat(Arrays.stream(prompt.split(" "))
                            .flatMap(word -> Stream.of(language(tag), Language.ENGLISH)
                                    .flatMap(language -> language.spellingsOf(Message.of("typed." + word)))
                                    .distinct()))
                    .doesNotHaveDuplicates();
        }
    }

    private static List<String> faults(String catalogue, String english, String tag) {
        List<String> faults = new ArrayList<>();
        Map<String, Map<String, String>> entries = entries(catalogue, faults);
        Map<String, Map<String, String>> originals = entries(english, faults);
        Set<String> categories =
                PluralRules.forLocale(Locale.forLanguageTag(tag)).getKeywords();
        entries.keySet().stream()
                .filter(key -> !originals.containsKey(key))
                .forEach(key -> faults.add("unused: " + key));
        originals.forEach((key, original) -> {
            Map<String, String> forms = entries.getOrDefault(key, Map.of());
            for (String form : original.keySet()) {
                if (form.equals("1")
                        && !forms.containsKey("1")
                        && categories.contains("one")
                        && !forms.containsKey("one")) {
                    faults.add("missing: " + key + "[one]");
                } else if (!form.equals("1") && !forms.containsKey(form)) {
                    faults.add("missing: " + (form.isEmpty() ? key : key + "[" + form + "]"));
                }
            }
            boolean counts = arguments(original).contains("count") || original.size() > 1;
            for (String form : forms.keySet()) {
                if (original.containsKey(form) || form.isEmpty()) {
                    continue;
                }
                if (!counts) {
                    faults.add(key + "[" + form + "] has no count");
                } else if (!form.matches("\\d+") && !categories.contains(form)) {
                    faults.add(key + "[" + form + "] is no plural form of " + tag);
                }
            }
            Set<String> wanted = arguments(original);
            Set<String> given = arguments(forms);
            if (counts && !wanted.contains("count")) {
                given.remove("count");
            }
            if (!forms.isEmpty() && !given.equals(wanted)) {
                faults.add(key + " takes " + wanted + ", not " + given);
            }
            placeholders(forms)
                    .map(placeholder -> placeholder.group(2))
                    .filter(style -> style != null && !originals.containsKey("list." + style))
                    .forEach(style -> faults.add(key + " joins a list in an unknown way: " + style));
        });
        return faults;
    }

    /** By key, and then by form. The plain form is the empty one. */
    private static Map<String, Map<String, String>> entries(String catalogue, List<String> faults) {
        Map<String, Map<String, String>> entries = new TreeMap<>();
        for (String line : catalogue.lines().toList()) {
            Matcher entry = ENTRY.matcher(line);
            if (entry.matches()) {
                entries.computeIfAbsent(entry.group(1), key -> new TreeMap<>())
                        .put(Objects.toString(entry.group(2), ""), entry.group(3));
            } else {
                faults.add("malformed: " + line);
            }
        }
        return entries;
    }

    private static Set<String> arguments(Map<String, String> forms) {
        return placeholders(forms)
                .map(placeholder -> placeholder.group(1))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static Stream<MatchResult> placeholders(Map<String, String> forms) {
        return forms.values().stream().flatMap(text -> PLACEHOLDER.matcher(text).results());
    }
}

package battleship.rules.text;

import java.text.Normalizer;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What people type, made comparable or safe to show. */
public final class Text {
    /** Characters that a terminal obeys, or that reorder the text around them. */
    private static final Pattern CONTROL =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

    private static final Pattern FULL_WIDTH = Pattern.compile("[\\uFF01-\\uFF65]+");
    private static final Pattern DIGIT = Pattern.compile("(?![0-9])\\p{Nd}");
    private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");
    /** What Unicode says to draw as nothing, beside the format characters, and the few symbols that are a blank. */
    private static final Pattern BLANK = Pattern.compile(
            "[\\u034F\\u115F\\u1160\\u17B4\\u17B5\\u180B-\\u180F\\u2065\\u2800\\u3164"
                    + "\\uFE00-\\uFE0F\\uFFA0\\uFFF0-\\uFFF8\\uFFFC\\x{13441}\\x{13442}\\x{1D159}\\x{E0000}-\\x{E0FFF}]");

    private static final Pattern LONE_MARKS = Pattern.compile("(?<![^ ])\\p{M}++");
    private static final Pattern ACCENT = Pattern.compile("[\\u0300-\\u036F]");
    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}_]+");
    private static final Pattern OVERLONG = Pattern.compile("(?s)^(.{40}).+");

    private Text() {}

    /**
     * One spelling for all the ways to type the same thing. Only other keyboards' forms are folded: full Unicode
     * folding would turn A1² into A12.
     */
    public static String key(String typed) {
        String narrow = FULL_WIDTH
                .matcher(typed)
                .replaceAll(wide -> Matcher.quoteReplacement(Normalizer.normalize(wide.group(), Normalizer.Form.NFKC)));
        String western = DIGIT.matcher(narrow)
                .replaceAll(
                        digit -> Integer.toString(Character.digit(digit.group().codePointAt(0), 10)));
        String spaced =
                SPACES.matcher(INVISIBLE.matcher(western).replaceAll("")).replaceAll(" ");
        return Normalizer.normalize(spaced, Normalizer.Form.NFC)
                .strip()
                .toUpperCase(Locale.ROOT)
                .replace('İ', 'I');
    }

    /** The {@linkplain #key key} of what can be seen of a name. Names that share it look the same. */
    public static String appearance(String name) {
        return key(LONE_MARKS.matcher(key(BLANK.matcher(name).replaceAll(""))).replaceAll(""));
    }

    /** A {@linkplain #key key} as it is typed on a keyboard that has no accents. */
    public static String unaccented(String key) {
        return Normalizer.normalize(
                ACCENT.matcher(Normalizer.normalize(key, Normalizer.Form.NFD)).replaceAll(""), Normalizer.Form.NFC);
    }

    /** The text with its control characters spelt out. */
    public static String visible(String text) {
        return CONTROL.matcher(text)
                .replaceAll(control -> "<U+%s>"
                        .formatted(HexFormat.of()
                                .toHexDigits(control.group().charAt(0))
                                .toUpperCase(Locale.ROOT)));
    }

    /** Each character by itself, however many {@code char}s it takes. */
    public static Stream<String> characters(String text) {
        return text.codePoints().mapToObj(Character::toString);
    }

    public static Stream<String> letters(String text) {
        return text.codePoints().filter(Character::isLetter).mapToObj(Character::toString);
    }

    /** The start of the text, in quotation marks, for a message. */
    public static String quote(String text) {
        return "\"" + shortened(text) + "\"";
    }

    /** At most so many characters from the start of the text. */
    public static String cut(String text, int characters) {
        return text.substring(
                0, text.offsetByCodePoints(0, Math.min(characters, text.codePointCount(0, text.length()))));
    }

    /** The start of the text, safe to show. */
    public static String shortened(String text) {
        return visible(OVERLONG.matcher(text).replaceFirst("$1…"));
    }

    public static Stream<String> controlCharacters(String text) {
        return CONTROL.matcher(text).results().map(MatchResult::group);
    }
}

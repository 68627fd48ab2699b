package battleship.browser.jdk;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSBodyImport;
import org.teavm.jso.JSObject;

/** A regular expression, run by the browser's own engine. TeaVM's would be a twelfth of the download. */
public final class BrowserPattern {
    private final String regex;
    final JSObject compiled;

    private BrowserPattern(String regex) {
        this.regex = regex;
        compiled = translated(regex);
    }

    public static BrowserPattern compile(String regex) {
        return new BrowserPattern(regex);
    }

    public static boolean matches(String regex, CharSequence text) {
        return compile(regex).matcher(text).matches();
    }

    public static String quote(String text) {
        return compile("[$()*+./?\\[\\\\\\]^{|}]").matcher(text).replaceAll(found -> "\\" + found.group());
    }

    public BrowserMatcher matcher(CharSequence text) {
        return new BrowserMatcher(this, text.toString());
    }

    public Predicate<String> asPredicate() {
        return text -> matcher(text).find();
    }

    public Stream<String> splitAsStream(CharSequence text) {
        return Arrays.stream(split(text));
    }

    public String[] split(CharSequence text) {
        return split(text, 0);
    }

    public String[] split(CharSequence text, int limit) {
        String whole = text.toString();
        List<String> parts = new ArrayList<>();
        int from = 0;
        for (BrowserMatcher found = matcher(whole); parts.size() + 1 != limit && found.find(); ) {
            if (found.end() > 0) {
                parts.add(whole.substring(from, found.start()));
                from = found.end();
            }
        }
        parts.add(whole.substring(from));
        while (limit == 0
                && from > 0
                && !parts.isEmpty()
                && parts.get(parts.size() - 1).isEmpty()) {
            parts.remove(parts.size() - 1);
        }
        return parts.toArray(new String[0]);
    }

    BrowserPattern whole() {
        return compile("^(?:" + regex + ")$");
    }

    @JSBody(
            params = "regex",
            imports = @JSBodyImport(alias = "patterns", fromModule = "../worker/patterns.js"),
            script = "return patterns.pattern(regex);")
    private static native JSObject translated(String regex);
}

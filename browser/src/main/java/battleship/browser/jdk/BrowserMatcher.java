package battleship.browser.jdk;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** One search for a {@link BrowserPattern}, with as much of Java's matcher as the game uses. */
public final class BrowserMatcher implements MatchResult {
    private final BrowserPattern pattern;
    private final String text;
    private @Nullable JSObject found;
    private int from;

    BrowserMatcher(BrowserPattern pattern, String text) {
        this.pattern = pattern;
        this.text = text;
    }

    /** What a function gives is never expanded here, so it needs no quoting. */
    public static String quoteReplacement(String text) {
        return text;
    }

    public boolean find() {
        found = search(pattern.compiled, text, from);
        if (found != null) {
            from = end() > start()
                    ? end()
                    : end() + (end() < text.length() ? Character.charCount(text.codePointAt(end())) : 1);
        }
        return found != null;
    }

    public boolean matches() {
        found = search(pattern.whole().compiled, text, 0);
        return found != null;
    }

    public Stream<MatchResult> results() {
        List<MatchResult> results = new ArrayList<>();
        while (find()) {
            BrowserMatcher result = new BrowserMatcher(pattern, text);
            result.found = found;
            results.add(result);
        }
        return results.stream();
    }

    public String replaceAll(Function<MatchResult, String> replacer) {
        return replace(replacer, Integer.MAX_VALUE);
    }

    public String replaceAll(String replacement) {
        return replaceAll(match -> expanded(replacement, found));
    }

    public String replaceFirst(String replacement) {
        return replace(match -> expanded(replacement, found), 1);
    }

    @Override
    public int start() {
        return index(found);
    }

    @Override
    public int end() {
        return start() + group().length();
    }

    @Override
    public String group() {
        return group(0);
    }

    @Override
    public String group(int number) {
        return part(found, number);
    }

    @Override
    public int start(int number) {
        throw new UnsupportedOperationException();
    }

    @Override
    public int end(int number) {
        throw new UnsupportedOperationException();
    }

    @Override
    public int groupCount() {
        throw new UnsupportedOperationException();
    }

    private String replace(Function<MatchResult, String> replacer, int times) {
        StringBuilder replaced = new StringBuilder();
        int copied = 0;
        for (; times > 0 && find(); times--) {
            replaced.append(text, copied, start()).append(replacer.apply(this));
            copied = end();
        }
        return replaced.append(text, copied, text.length()).toString();
    }

    @JSBody(
            script = "pattern.lastIndex = from; return pattern.exec(text);",
            params = {"pattern", "text", "from"})
    private static native @Nullable JSObject search(JSObject pattern, String text, int from);

    @JSBody(params = "found", script = "return found.index;")
    private static native int index(@Nullable JSObject found);

    @JSBody(
            script = "return found[number] === undefined ? null : found[number];",
            params = {"found", "number"})
    private static native String part(@Nullable JSObject found, int number);

    @JSBody(
            script = "return replacement.replace(/\\$(\\d)/g, function (all, number) { return found[number] || ''; });",
            params = {"replacement", "found"})
    private static native String expanded(String replacement, @Nullable JSObject found);
}

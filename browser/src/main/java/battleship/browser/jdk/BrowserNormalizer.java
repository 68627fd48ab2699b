package battleship.browser.jdk;

import org.teavm.jso.JSBody;

/** Unicode's normal forms, by the browser's own tables. */
public final class BrowserNormalizer {
    /** The forms. */
    public enum Form {
        NFC,
        NFD,
        NFKC
    }

    private BrowserNormalizer() {}

    public static String normalize(CharSequence text, Form form) {
        return normalized(text.toString(), form.name());
    }

    @JSBody(
            script = "return text.normalize(form);",
            params = {"text", "form"})
    private static native String normalized(String text, String form);
}

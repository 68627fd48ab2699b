package battleship.browser.jdk;

/** Hexadecimal, in lower case. */
public final class BrowserHexFormat {
    private BrowserHexFormat() {}

    public static BrowserHexFormat of() {
        return new BrowserHexFormat();
    }

    public String toHexDigits(char value) {
        return toHexDigits((int) value).substring(4);
    }

    public String toHexDigits(int value) {
        return Long.toHexString((value & 0xFFFFFFFFL) | (1L << 32)).substring(1);
    }
}

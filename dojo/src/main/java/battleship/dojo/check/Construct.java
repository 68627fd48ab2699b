package battleship.dojo.check;

import java.util.Locale;

/** What the checker looks for. The queries beside this class capture each under its name, in lower case. */
public enum Construct {
    IF("%s", "search, and say what finding nothing means"),
    IF_CLAUSE("if in a comprehension or a case", "take one set from another, or filter by a named test"),
    SWITCH("%s", "look the value up in a table, or give each case a type"),
    TERNARY("ternary", "search, and give the other value as the default"),
    LOOP("loop with a condition (%s)", "use for-each over the input, or let each state give the next"),
    COUNTED_FOR("for with a condition or a counter", "use for-each over the things themselves"),
    FOR_ELSE("else after a for", "search, and say what finding nothing means"),
    INDEX_RANGE("index range (%s)", "walk the things themselves: write a ship's shape down as data"),
    TRY("try", "return a refusal as a value, and look input up instead of parsing it"),
    SHORT_CIRCUIT("short-circuit %s", "chain two searches, or search with a default"),

    COUNTING("a counted loop in disguise (%s)", "walk the things themselves"),
    STREAM_LOOP("a while in disguise (%s)", "use for-each over the input"),
    BOOLEAN_KEY("true and false as keys or values (%s)", "name the alternatives as a player would"),
    BOOLEAN_NUMBER("a test used as a number or a key (%s)", "name the alternatives as a player would"),
    FILTER_OF_ONE("%s on a single value", "keep a set of what is allowed, and search for what lies outside it"),
    SEARCH_FOR_KNOWN("a search for what you already have (%s)", "look it up, or use layers"),
    TABLE_OF_ONE("a map of one entry is an if", "give each case a type"),
    TABLE_OF_CODE("a map from words or numbers to code is a switch", "make one type for the words that are understood"),
    SIZE_TEST("%s as a test of size", "make the surplus the evidence, or give the ending a name"),
    BIT_LOGIC("%s may stand for a short-circuit operator", "chain two searches, or use sets"),
    TYPE_TEST("a test of type (%s)", "give the type a method"),
    HIDDEN_TRY("a try in disguise (%s)", "return a refusal as a value"),
    EVAL("code in a string (%s)", "write it where it can be read"),
    ASSERT("assert is an if that throws", "return a refusal as a value");

    private final String what;
    private final String hint;

    Construct(String what, String hint) {
        this.what = what;
        this.hint = hint;
    }

    static Construct captured(String name) {
        return valueOf(name.toUpperCase(Locale.ROOT));
    }

    /** Whether the kata allows its letter, so that it is only worth a warning. */
    boolean isDisguise() {
        return compareTo(COUNTING) >= 0;
    }

    String describe(String code) {
        return (isDisguise() ? "warning: " : "") + what.replace("%s", code) + ". Hint: " + hint + ".";
    }
}

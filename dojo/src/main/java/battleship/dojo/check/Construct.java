package battleship.dojo.check;

/** What the checker looks for: the language's own conditionals, the disguises that the brief forbids, and warnings. */
public enum Construct {
    IF("%s", "search, and say what finding nothing means"),
    IF_CLAUSE("if in a comprehension or a case", "take one set from another, or filter by a named test"),
    SWITCH("%s", "look the value up in a table, or give each case a type"),
    TERNARY("ternary", "search, and give the other value as the default"),
    LOOP("loop with a condition (%s)", "use for-each over the input, or let each state give the next"),
    COUNTED_FOR("for with a condition or a counter", "use for-each over the things themselves"),
    FOR_ELSE("else after a for", "search, and say what finding nothing means"),
    TRY("try", "return a refusal as a value, and look input up instead of parsing it"),
    SHORT_CIRCUIT("short-circuit %s", "chain two searches, or search with a default"),

    INDEX_RANGE("loop over a range (%s)", "walk the things themselves: write a ship's shape down as data"),
    BOOLEAN_KEY("true or false picks a value (%s)", "name the alternatives as a player would"),
    FILTER_OF_ONE("%s on a single value", "keep a set of what is allowed, and search for what lies outside it"),
    HIDDEN_TRY("a catch by another name (%s)", "return a refusal as a value"),

    COUNTING("a counted loop in disguise (%s)", "walk the things themselves"),
    STREAM_LOOP("a while in disguise (%s)", "use for-each over the input"),
    BOOLEAN_NUMBER("a test used as a number (%s)", "name the alternatives as a player would"),
    SEARCH_FOR_KNOWN("a search for what you already have (%s)", "look it up, or use layers"),
    TABLE_OF_ONE("a table of one entry with a default is an if (%s)", "give each case a type"),
    SIZE_TEST("%s as a test of size", "make the surplus the evidence, or give the ending a name"),
    BIT_LOGIC("%s may stand for a short-circuit operator", "chain two searches, or use sets"),
    TYPE_TEST("a test of type (%s)", "give the type a method"),
    EVAL("code in a string (%s)", "write it where it can be read"),
    ASSERT("%s is an if that throws", "return a refusal as a value");

    private final String what;
    private final String hint;

    Construct(String what, String hint) {
        this.what = what;
        this.hint = hint;
    }

    /** One disguise may show in several places on a line, as both keys of a table do. */
    boolean isDisguise() {
        return compareTo(INDEX_RANGE) >= 0;
    }

    /** Whether the brief allows it, so that it is only worth a discussion. */
    public boolean isWarning() {
        return compareTo(COUNTING) >= 0;
    }

    String describe(String code) {
        return (isWarning() ? "warning: " : "") + what.replace("%s", code) + ". Hint: " + hint + ".";
    }
}

package battleship.formats.json;

import battleship.formats.input.BadInput;
import battleship.rules.Verdict;
import battleship.rules.text.Text;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Reads the fields of an object. Each fault names the field, its line where that is known, and the likely mend. */
public final class Fields {
    private final JsonNode object;
    private final Lines lines;
    private final String section;
    private final int index;

    /** Finds the line of a key: at the top when the section is empty, else in that entry of the section's list. */
    public interface Lines {
        int of(String section, int index, String key);
    }

    public Fields(JsonNode object) {
        this(object, (section, index, key) -> 0);
    }

    public Fields(JsonNode object, Lines lines) {
        this(object, lines, "", 0);
    }

    private Fields(JsonNode object, Lines lines, String section, int index) {
        this.object = object;
        this.lines = lines;
        this.section = section;
        this.index = index;
    }

    public boolean has(String key) {
        return object.hasNonNull(key);
    }

    public JsonNode get(String key) {
        return object.path(key);
    }

    /** Refuses any key but these. The advice is for a key that is like none of them. */
    void allowOnly(List<String> keys, UnaryOperator<String> advice) {
        for (Map.Entry<String, JsonNode> field : object.properties()) {
            String key = field.getKey();
            if (!keys.contains(key)) {
                throw fault(
                        key,
                        "Unknown key " + Text.quote(key) + ". "
                                + Spelling.suggestion(key, keys)
                                        .orElseGet(() -> advice.apply(key) + "The keys here are: "
                                                + String.join(", ", keys) + "."));
            }
        }
    }

    public String text(String key) {
        return expect(key, JsonNode::isTextual, "text in quotation marks").asText();
    }

    public int number(String key) {
        JsonNode value = expect(key, JsonNode::isIntegralNumber, "a whole number, without quotation marks");
        if (!value.canConvertToInt()) {
            throw fault(key, key + " is far past its limit.");
        }
        return value.asInt();
    }

    public boolean flag(String key) {
        return expect(key, JsonNode::isBoolean, "true or false, without quotation marks")
                .asBoolean();
    }

    public <E extends Enum<E>> E option(String key, E otherwise) {
        if (!has(key)) {
            return otherwise;
        }
        List<E> options = List.of(otherwise.getDeclaringClass().getEnumConstants());
        List<String> words = options.stream().map(Json::word).toList();
        String oneOf = "one of \"" + String.join("\", \"", words) + "\"";
        String word = expect(key, JsonNode::isTextual, oneOf).asText();
        int found = words.indexOf(Text.key(word).toLowerCase(Locale.ROOT).replace(' ', '-'));
        if (found < 0) {
            throw fault(
                    key,
                    key + " is " + oneOf + ", not " + Text.quote(word) + "."
                            + Spelling.suggestion(word, words).map(" "::concat).orElse(""));
        }
        return options.get(found);
    }

    public Fields object(String key) {
        return new Fields(expect(key, JsonNode::isObject, "an object"));
    }

    public List<Fields> objects(String key, String expected) {
        List<Fields> entries = new ArrayList<>();
        for (JsonNode entry :
                expect(key, list -> list.isArray() && list.valueStream().allMatch(JsonNode::isObject), expected)) {
            entries.add(new Fields(entry, lines, key, entries.size()));
        }
        return entries;
    }

    public List<String> texts(String key) {
        return expect(
                        key,
                        list -> list.isArray() && list.valueStream().allMatch(JsonNode::isTextual),
                        "a list of strings")
                .valueStream()
                .map(JsonNode::asText)
                .toList();
    }

    /** The verdict's result, or its refusal as a fault of this key. */
    public <T> T accepted(String key, Verdict<T> verdict) {
        return verdict.match(result -> result, refusal -> {
            throw fault(key, refusal.message());
        });
    }

    public BadInput fault(String key, String message) {
        int line = lines.of(section, index, key);
        return line > 0 ? BadInput.atLine(line, message) : new BadInput(message);
    }

    private JsonNode expect(String key, Predicate<JsonNode> isRight, String expected) {
        if (!has(key)) {
            throw fault(key, key + " is missing. It is " + expected + ".");
        }
        if (!isRight.test(get(key))) {
            throw fault(
                    key,
                    key + " must be " + expected
                            + (get(key).isValueNode() ? ", not " + Text.shortened(get(key).toString()) : "") + ".");
        }
        return get(key);
    }
}

package battleship.formats.json;

import battleship.formats.input.BadInput;
import battleship.rules.Verdict;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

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

    Fields without(String key) {
        return has(key) ? new Fields(object.<ObjectNode>deepCopy().without(key), lines, section, index) : this;
    }

    /** Refuses any key but these. */
    public void allowOnly(List<String> keys) {
        allowOnly(keys, List.of(), Message.verbatim(""));
    }

    /** The advice is for a key that is like none of them, and belongs elsewhere. */
    void allowOnly(List<String> keys, List<String> elsewhere, Message advice) {
        for (Map.Entry<String, JsonNode> field : object.properties()) {
            String key = field.getKey();
            if (!keys.contains(key)) {
                List<Message> sentences =
                        new ArrayList<>(List.of(Message.of("field.unknown").with("key", Text.shortened(key))));
                Optional<Message> suggestion = Spelling.suggestion(key, keys);
                if (suggestion.isEmpty() && elsewhere.contains(key)) {
                    sentences.add(advice);
                }
                sentences.add(
                        suggestion.orElseGet(() -> Message.of("field.known").withTexts("keys", keys)));
                throw fault(key, Message.sentences(sentences));
            }
        }
    }

    public String text(String key) {
        return expect(key, JsonNode::isTextual, Message.of("expected.text")).asText();
    }

    public int number(String key) {
        JsonNode value = expect(key, JsonNode::isIntegralNumber, Message.of("expected.number"));
        if (!value.canConvertToInt()) {
            throw fault(key, Message.of("field.too-large").with("key", key));
        }
        return value.asInt();
    }

    public boolean flag(String key) {
        return expect(key, JsonNode::isBoolean, Message.of("expected.flag")).asBoolean();
    }

    public boolean flagOr(String key, boolean otherwise) {
        return has(key) ? flag(key) : otherwise;
    }

    public <E extends Enum<E>> E option(String key, E otherwise) {
        if (!has(key)) {
            return otherwise;
        }
        List<E> options = List.of(otherwise.getDeclaringClass().getEnumConstants());
        List<String> words = options.stream().map(Json::word).toList();
        Message oneOf = Message.of("expected.option")
                .with(
                        "options",
                        words.stream()
                                .map(option -> Message.of("quoted").with("text", option))
                                .toList());
        String word = expect(key, JsonNode::isTextual, oneOf).asText();
        int found = words.contains(word)
                ? words.indexOf(word)
                : words.indexOf(Text.key(word).toLowerCase(Locale.ROOT).replace(' ', '-'));
        if (found < 0) {
            Message wrong = Message.of("field.wrong-option")
                    .with("key", key)
                    .with("expected", oneOf)
                    .with("given", Text.shortened(word));
            throw fault(
                    key,
                    Spelling.suggestion(word, words)
                            .map(guess -> Message.sentences(List.of(wrong, guess)))
                            .orElse(wrong));
        }
        return options.get(found);
    }

    public Fields object(String key) {
        return new Fields(expect(key, JsonNode::isObject, Message.of("expected.object")));
    }

    public List<Fields> objects(String key, Message expected) {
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
                        Message.of("expected.texts"))
                .valueStream()
                .map(JsonNode::asText)
                .toList();
    }

    /** The verdict's result, or its refusal as a fault of this key. */
    public <T> T accepted(String key, Verdict<T> verdict) {
        return verdict.match(result -> result, refusal -> {
            throw fault(key, refusal.sentence());
        });
    }

    public BadInput fault(String key, Message message) {
        int line = lines.of(section, index, key);
        return line > 0 ? BadInput.atLine(line, message) : new BadInput(message);
    }

    private JsonNode expect(String key, Predicate<JsonNode> isRight, Message expected) {
        if (!has(key)) {
            throw fault(key, Message.of("field.missing").with("key", key).with("expected", expected));
        }
        if (!isRight.test(get(key))) {
            throw fault(
                    key,
                    get(key).isValueNode()
                            ? Message.of("field.wrong-value")
                                    .with("key", key)
                                    .with("expected", expected)
                                    .with("given", Text.shortened(get(key).toString()))
                            : Message.of("field.wrong-type").with("key", key).with("expected", expected));
        }
        return get(key);
    }
}

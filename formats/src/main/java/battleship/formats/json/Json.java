package battleship.formats.json;

import battleship.formats.input.BadInput;
import battleship.rules.words.Message;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.POJONode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Locale;
import java.util.Map;

/** JSON text to trees and back. Writing needs no mapper, whose start-up would delay a game's first prompt. */
public final class Json {
    public static final int MAX_DEPTH = 16;

    private static final class Reading {
        static final ObjectMapper MAPPER = new ObjectMapper(JsonFactory.builder()
                        .streamReadConstraints(StreamReadConstraints.builder()
                                .maxNestingDepth(MAX_DEPTH)
                                .build())
                        .build())
                .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);
    }

    private Json() {}

    public static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    public static ObjectNode readObject(String text) {
        try {
            if (Reading.MAPPER.readTree(text) instanceof ObjectNode object) {
                return object;
            }
            throw new BadInput(Message.of("json.not-an-object"));
        } catch (com.fasterxml.jackson.core.exc.StreamConstraintsException excess) {
            throw new BadInput(Message.of("json.too-deep").with("depth", MAX_DEPTH));
        } catch (JsonProcessingException malformed) {
            throw new BadInput(Message.of("json.invalid"));
        }
    }

    /** On one line, with no spaces. */
    public static String write(JsonNode tree) {
        return write(tree, 128);
    }

    /** The same, for a tree whose length in characters is roughly known. */
    public static String write(JsonNode tree, int expectedLength) {
        StringBuilder text = new StringBuilder(expectedLength);
        write(tree, text);
        return text.toString();
    }

    /** JSON that is written already, as a part of a tree that is only to be written. */
    public static JsonNode written(String json) {
        return new POJONode(json);
    }

    private static void write(JsonNode tree, StringBuilder text) {
        if (tree instanceof TextNode string) {
            quote(string.textValue(), text);
        } else if (tree instanceof ObjectNode object) {
            char before = '{';
            for (Map.Entry<String, JsonNode> field : object.properties()) {
                quote(field.getKey(), text.append(before));
                write(field.getValue(), text.append(':'));
                before = ',';
            }
            text.append(object.isEmpty() ? "{}" : "}");
        } else if (tree instanceof ArrayNode array) {
            for (int at = 0; at < array.size(); at++) {
                write(array.get(at), text.append(at == 0 ? '[' : ','));
            }
            text.append(array.isEmpty() ? "[]" : "]");
        } else {
            text.append(tree.asText());
        }
    }

    private static void quote(String value, StringBuilder text) {
        JsonStringEncoder.getInstance().quoteAsString(value, text.append('"'));
        text.append('"');
    }

    /** An option as files spell it: {@code again-after-hit}. */
    public static String word(Enum<?> option) {
        return option.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}

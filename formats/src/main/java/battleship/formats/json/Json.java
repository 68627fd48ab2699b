package battleship.formats.json;

import battleship.formats.input.BadInput;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Locale;

/** JSON text to trees and back. Writing needs no mapper, whose start-up would delay a game's first prompt. */
public final class Json {
    public static final int MAX_DEPTH = 16;

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
            .build();

    private static final class Reading {
        static final ObjectMapper MAPPER = new ObjectMapper(FACTORY.copy())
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
            throw new BadInput("Expected a JSON object.");
        } catch (com.fasterxml.jackson.core.exc.StreamConstraintsException excess) {
            throw new BadInput("The JSON is nested more than " + MAX_DEPTH + " deep, or has an oversize value.");
        } catch (JsonProcessingException malformed) {
            throw new BadInput("This is not valid JSON.");
        }
    }

    /** On one line, with no spaces. */
    public static String write(JsonNode tree) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = FACTORY.createGenerator(text);
                JsonParser in = tree.traverse()) {
            in.nextToken();
            out.copyCurrentStructure(in);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    /** An option as files spell it: {@code again-after-hit}. */
    public static String word(Enum<?> option) {
        return option.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}

package battleship.browser;

import battleship.formats.input.BadInput;
import battleship.formats.json.Json;
import battleship.rules.words.Message;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/** Reads JSON into Jackson's trees with the browser's parser. Jackson's own does not compile. */
final class BrowserJson {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    private BrowserJson() {}

    static ObjectNode readObject(String text) {
        JSObject parsed = parse(text);
        if (JSObjects.isUndefined(parsed)) {
            throw new BadInput(Message.of("json.invalid"));
        }
        if (node(parsed, Json.MAX_DEPTH) instanceof ObjectNode object) {
            return object;
        }
        throw new BadInput(Message.of("json.not-an-object"));
    }

    @SuppressWarnings("unchecked")
    private static JsonNode node(JSObject value, int depthLeft) {
        if (value == null) {
            return NODES.nullNode();
        }
        return switch (JSObjects.typeOf(value)) {
            case "string" -> NODES.textNode(((JSString) value).stringValue());
            case "boolean" -> NODES.booleanNode(((JSBoolean) value).booleanValue());
            case "number" -> number(((JSNumber) value).doubleValue());
            default -> {
                if (depthLeft == 0) {
                    throw new BadInput(Message.of("json.too-deep").with("depth", Json.MAX_DEPTH));
                }
                yield JSArray.isArray(value)
                        ? array((JSArray<JSObject>) value, depthLeft - 1)
                        : object(value, depthLeft - 1);
            }
        };
    }

    private static JsonNode number(double number) {
        return number == (int) number ? NODES.numberNode((int) number) : NODES.numberNode(number);
    }

    private static JsonNode array(JSArray<JSObject> items, int depthLeft) {
        ArrayNode array = NODES.arrayNode();
        for (int at = 0; at < items.getLength(); at++) {
            array.add(node(items.get(at), depthLeft));
        }
        return array;
    }

    private static JsonNode object(JSObject fields, int depthLeft) {
        ObjectNode object = NODES.objectNode();
        for (String key : JSObjects.getOwnPropertyNames(fields)) {
            object.set(key, node(field(fields, key), depthLeft));
        }
        return object;
    }

    @JSBody(params = "text", script = "try { return JSON.parse(text); } catch (malformed) { return undefined; }")
    private static native JSObject parse(String text);

    @JSBody(
            script = "return object[key];",
            params = {"object", "key"})
    private static native JSObject field(JSObject object, String key);
}

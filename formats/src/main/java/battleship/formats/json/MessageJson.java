package battleship.formats.json;

import battleship.rules.words.Argument;
import battleship.rules.words.Message;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** A message as its key and arguments, for a client to put into its reader's language. */
public final class MessageJson {
    private MessageJson() {}

    public static ObjectNode write(Message message) {
        ObjectNode json = Json.object().put("key", message.key());
        ObjectNode arguments = json.putObject("arguments");
        message.arguments().forEach((name, argument) -> arguments.set(name, argument(argument)));
        return json;
    }

    /** Adds the English under this name, and the message beside it. */
    public static ObjectNode put(ObjectNode json, String name, Message message) {
        return json.put(name, message.english()).set(name + "Message", write(message));
    }

    private static JsonNode argument(Argument argument) {
        JsonNodeFactory nodes = JsonNodeFactory.instance;
        if (argument instanceof Argument.Verbatim verbatim) {
            return nodes.textNode(verbatim.text());
        }
        if (argument instanceof Argument.Numeral numeral) {
            return nodes.numberNode(numeral.value());
        }
        if (argument instanceof Argument.Items list) {
            ArrayNode items = nodes.arrayNode();
            list.items().forEach(item -> items.add(argument(item)));
            return items;
        }
        return write((Message) argument);
    }
}

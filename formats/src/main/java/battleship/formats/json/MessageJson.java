package battleship.formats.json;

import battleship.rules.text.Text;
import battleship.rules.words.Argument;
import battleship.rules.words.Message;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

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

    /**
     * The sentence of a problem's details. The server may be of another release, so its key counts only where this
     * catalogue has the same English for it.
     */
    public static Message ofProblem(JsonNode problem) {
        String detail = Text.visible(problem.path("detail").asText());
        try {
            Message keyed = read(problem);
            return keyed.english().equals(detail) ? keyed : Message.verbatim(detail);
        } catch (IllegalArgumentException unknown) {
            return Message.verbatim(detail);
        }
    }

    /** The message, unless it comes from a release whose catalogue has a sentence that this one lacks. */
    static Optional<Message> ifKnown(JsonNode json) {
        try {
            return Optional.of(read(json)).filter(message -> !message.english().isEmpty());
        } catch (IllegalArgumentException unknown) {
            return Optional.empty();
        }
    }

    private static Message read(JsonNode json) {
        Map<String, Argument> arguments = new HashMap<>();
        json.path("arguments").forEachEntry((name, value) -> arguments.put(name, readArgument(value)));
        return new Message(json.path("key").asText(), arguments);
    }

    private static Argument readArgument(JsonNode json) {
        if (json.isObject()) {
            return read(json);
        }
        if (json.isArray()) {
            return new Argument.Items(
                    json.valueStream().map(MessageJson::readArgument).toList());
        }
        return json.isIntegralNumber()
                ? new Argument.Numeral(json.asLong())
                : new Argument.Verbatim(Text.visible(json.asText()));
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

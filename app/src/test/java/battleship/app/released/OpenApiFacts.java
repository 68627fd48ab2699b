package battleship.app.released;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** An OpenAPI document, as facts for {@link Breaks}. References are followed, so schemas may be renamed or shared. */
final class OpenApiFacts {
    private final JsonNode document;
    private final List<String> facts = new ArrayList<>();

    private OpenApiFacts(JsonNode document) {
        this.document = document;
    }

    static List<String> of(JsonNode document) {
        OpenApiFacts reader = new OpenApiFacts(document);
        for (var path : document.get("paths").properties()) {
            for (var method : path.getValue().properties()) {
                if (method.getValue().has("responses")) {
                    String route = method.getKey() + " " + path.getKey();
                    reader.parameters(route, path.getValue());
                    reader.operation(route, method.getValue());
                }
            }
        }
        return reader.facts;
    }

    private void operation(String route, JsonNode operation) {
        facts.add(route);
        parameters(route, operation);
        JsonNode security = operation.has("security") ? operation.get("security") : document.path("security");
        if (security.isEmpty() || security.valueStream().anyMatch(JsonNode::isEmpty)) {
            facts.add(route + " is open to anyone");
        }
        security.forEach(way -> way.fieldNames().forEachRemaining(scheme -> facts.add(route + " accepts " + scheme)));
        JsonNode body = resolved(operation.path("requestBody"));
        if (body.path("required").asBoolean()) {
            facts.add(route + Breaks.REQUIRES + "a body");
        }
        content(route + " body", body, true);
        for (var status : operation.get("responses").properties()) {
            facts.add(route + " " + status.getKey());
            content(route + " " + status.getKey(), resolved(status.getValue()), false);
        }
    }

    private void parameters(String route, JsonNode owner) {
        for (JsonNode reference : owner.path("parameters")) {
            JsonNode parameter = resolved(reference);
            String name =
                    parameter.get("in").asText() + " " + parameter.get("name").asText();
            schema(route + " " + name, parameter.path("schema"), true);
            if (parameter.path("required").asBoolean()) {
                facts.add(route + Breaks.REQUIRES + name);
            }
        }
    }

    private void content(String subject, JsonNode message, boolean isRequest) {
        for (var type : message.path("content").properties()) {
            schema(subject + " " + type.getKey() + " $", type.getValue().path("schema"), isRequest);
        }
    }

    /** A request may come to accept more types and need fewer fields. An answer may do neither. */
    private void schema(String subject, JsonNode reference, boolean isRequest) {
        JsonNode schema = resolved(reference);
        facts.add(subject);
        SortedSet<String> types = new TreeSet<>();
        schema.path("type").forEach(type -> types.add(type.asText()));
        if (schema.path("type").isTextual()) {
            types.add(schema.get("type").asText());
        }
        if (isRequest) {
            types.forEach(type -> facts.add(subject + " may be " + type));
        } else if (!types.isEmpty()) {
            facts.add(subject + " is " + String.join(" or ", types));
        }
        schema.path("enum").forEach(value -> facts.add(subject + " may be " + value));
        schema.path("required")
                .forEach(field -> facts.add(subject + (isRequest ? Breaks.REQUIRES : " always has ") + field.asText()));
        for (var field : schema.path("properties").properties()) {
            schema(subject + "." + field.getKey(), field.getValue(), isRequest);
        }
        if (schema.has("items")) {
            schema(subject + "[]", schema.get("items"), isRequest);
        }
        if (schema.path("additionalProperties").isObject()) {
            schema(subject + ".*", schema.get("additionalProperties"), isRequest);
        }
        for (String combination : List.of("oneOf", "anyOf", "allOf")) {
            schema.path(combination).forEach(part -> schema(subject, part, isRequest));
        }
    }

    private JsonNode resolved(JsonNode node) {
        return node.has("$ref")
                ? resolved(document.requiredAt(node.get("$ref").asText().substring(1)))
                : node;
    }
}

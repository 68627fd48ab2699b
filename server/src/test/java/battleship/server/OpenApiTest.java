package battleship.server;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.testbed.Client;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class OpenApiTest {
    @RegisterExtension
    final Servers servers = new Servers();

    @TempDir
    Path folder;

    private Client client;
    private JsonNode document;

    @BeforeEach
    void start() throws IOException {
        client = servers.start(folder.resolve("games.db").toString());
        document = client.get("/api/openapi.json").ok();
    }

    @Test
    void theDocumentHasEveryRouteAndNoOther() {
        Stream<String> routes = servers.routes().stream()
                .filter(route -> route.matches("\\w+ /(api/.*|healthz|metrics)"))
                .map(route -> route.toLowerCase(Locale.ROOT));

        assertThat(document.get("paths")
                        .propertyStream()
                        .flatMap(path ->
                                path.getValue().propertyStream().map(method -> method.getKey() + " " + path.getKey()))
                        .filter(route -> !route.startsWith("parameters")))
                .containsExactlyInAnyOrderElementsOf(routes.toList());
    }

    @Test
    void theAnswersAreAsDescribed() {
        Client.Answer created =
                client.post("/api/games", "{'players':['human','easy','easy'],'seas':'shared','clock':600}");
        Client.Ticket ada = Client.Ticket.of(check("post", "/api/games", created));
        check("post", "/api/games/{id}/random-fleet", client.post(ada, "/random-fleet", ""));
        int version = check("post", "/api/games/{id}/fleet", client.post(ada, "/fleet", Client.FLEET))
                .get("version")
                .asInt();
        check("get", "/api/games/{id}/hint", client.get(ada, "/hint"));
        check("post", "/api/games/{id}/shots", client.fire(ada, version, "E5"));

        Client.Ticket blind = client.create(
                "{'players':['human','easy','easy','easy'],'teams':2,'seas':'shared','rules':{'turn':'salvo','shots':1,'answers':'totals','named':'never'}}");
        assertThat(check(
                                "post",
                                "/api/games/{id}/shots",
                                client.fire(
                                        blind,
                                        client.post(blind, "/fleet", Client.FLEET)
                                                .ok()
                                                .get("version")
                                                .asInt(),
                                        "E5"))
                        .at("/shots/0")
                        .has("total"))
                .isTrue();

        Client.Ticket armed = client.create("{'players':['human','easy'],'rules':'arsenal'}");
        int placed =
                client.post(armed, "/fleet", Client.FLEET).ok().get("version").asInt();
        check("get", "/api/games/{id}/hint", client.get(armed, "/hint"));
        check(
                "post",
                "/api/games/{id}/shots",
                client.post(armed, "/shots", "{'version':" + placed + ",'weapon':'Sonar','cells':['E5']}"));

        Client.Ticket solo = client.create("{'rules':'solo-4'}");
        client.fire(solo, 2, "A0").ok();
        check("post", "/api/games/{id}/resign", client.post(solo, "/resign", ""));
        check("post", "/api/games/{id}/rematch", client.post(solo, "/rematch", ""));
        check("get", "/api/games/{id}", client.get(solo, ""));
        check("get", "/api/games/{id}/review", client.get(solo, "/review"));

        client.create("{'public':true}");
        check("get", "/api/games", client.get("/api/games"));
        check("post", "/api/odds", client.post("/api/odds", "{'shots':['E5 miss']}"));
        check("post", "/api/odds", client.post("/api/odds", "{'rules':'russian','shots':['E5 sunk']}"));
        check("get", "/api/server", client.get("/api/server"));
        check("get", "/healthz", client.get("/healthz"));
        conform(client.fire(solo, 3, "A1").json(), document.at("/components/schemas/Problem"), "problem");
    }

    @Test
    void theClubsAnswersAreAsDescribed() throws Exception {
        Client.Member ada = Client.Member.of(check("post", "/api/players", client.post("/api/players", "{}")));
        Client.Member bo = client.newPlayer("Bo");
        Client own = client.as(ada);
        Client.Ticket first = own.create("{'rated':true,'public':true}");
        check("get", "/api/games", client.get("/api/games"));
        Client.Ticket second = client.as(bo).join(first);
        List.of(first, second)
                .forEach(seat -> client.post(seat, "/fleet", Client.FLEET).ok());
        client.fire(first, 4, "A1").ok();
        client.fire(second, 5, "A1").ok();
        check("get", "/api/battles", client.get("/api/battles"));
        check("post", "/api/games/{id}/chat", client.post(first, "/chat", "{'reaction':'ouch'}"));
        check("get", "/api/games/{id}/chat", client.get(first, "/chat"));
        check("post", "/api/games/{id}/report", client.post(first, "/report", "{'seat':1}"));
        check("post", "/api/games/{id}/resign", client.post(first, "/resign", ""));
        check("post", "/api/games/{id}/seat", own.post(first, "/seat", ""));

        String cup = "/api/tournaments/"
                + check("post", "/api/tournaments", own.post("/api/tournaments", "{'name':'Cup'}"))
                        .get("id")
                        .asText();
        Stream.of(ada, bo, client.newPlayer("Cy"))
                .forEach(player -> client.as(player).post(cup + "/enter", "").ok());
        own.post(cup + "/start", "").ok();
        servers.time.pass(Duration.ofSeconds(1));
        for (String route : List.of("", "/games")) {
            check("get", "/api/tournaments/{id}" + route, client.get(cup + route));
        }
        for (String route : List.of("", "/games", "/history", "/data")) {
            check("get", "/api/players/{id}" + route, own.get(ada.path() + route));
        }
        check("get", "/api/players/{id}/qr", own.get(ada.path() + "/qr?origin=http://club.example"));
        check("get", "/api/leaderboards/{id}", client.get("/api/leaderboards/classic"));
        check("post", "/api/players/{id}/key", own.post(ada.path() + "/key", ""));
    }

    private JsonNode check(String method, String path, Client.Answer answer) {
        conform(
                answer.ok(),
                document.get("paths")
                        .get(path)
                        .get(method)
                        .at("/responses/" + answer.status() + "/content/application~1json/schema"),
                path);
        return answer.json();
    }

    /** Stricter than a validator: a field that is not described is a fault. */
    private void conform(JsonNode value, JsonNode schema, String where) {
        JsonNode shape = schema.path("anyOf")
                .valueStream()
                .map(this::resolved)
                .filter(choice -> choice.path("required").valueStream().allMatch(key -> value.has(key.asText())))
                .findFirst()
                .orElse(resolved(schema));
        String type = value.isIntegralNumber() && !shape.path("type").asText().equals("number")
                ? "integer"
                : value.getNodeType().name().toLowerCase(Locale.ROOT);
        assertThat(shape.path("type").toString()).as(where).contains('"' + type + '"');
        shape.path("required")
                .forEach(key -> assertThat(value.has(key.asText()))
                        .as("%s has %s", where, key)
                        .isTrue());
        if (shape.has("enum")) {
            assertThat(shape.get("enum")).as(where).contains(value);
        }
        if (value.isArray()) {
            value.forEach(item -> conform(item, shape.path("items"), where + "[]"));
        } else if (shape.has("properties") || shape.has("additionalProperties")) {
            value.properties()
                    .forEach(field -> conform(
                            field.getValue(),
                            shape.has("properties")
                                    ? shape.get("properties").path(field.getKey())
                                    : shape.get("additionalProperties"),
                            where + "." + field.getKey()));
        }
    }

    private JsonNode resolved(JsonNode schema) {
        return schema.has("$ref") ? document.at(schema.get("$ref").asText().substring(1)) : schema;
    }
}

package battleship.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.formats.Sha256;
import battleship.formats.input.BadInput;
import battleship.formats.record.GameRecord;
import battleship.testbed.Client;
import battleship.testbed.Programs;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.http.WebSocketHandshakeException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class ApiTest {
    @RegisterExtension
    final Servers servers = new Servers();

    @TempDir
    Path folder;

    private Client client;

    @BeforeEach
    void start() throws IOException {
        client = servers.start(folder.resolve("a game?.db").toString(), Duration.ofDays(1), Duration.ofMinutes(1));
    }

    private static void assertProblem(Client.Answer answer, int status, String detail) {
        assertThat(answer.status()).as(answer.body()).isEqualTo(status);
        assertThat(answer.type()).startsWith("application/problem+json");
        assertThat(answer.json().get("detail").asText()).contains(detail);
    }

    @Test
    void aShotIsToldToEveryoneAndFiresOnlyOnce() throws Exception {
        List<Client.Ticket> seats = client.battle("{'name':'Ada'}");
        try (Client.Live opponent = client.listen(seats.get(1))) {
            JsonNode first = client.fire(seats.get(0), 4, "a 1").ok();

            assertThat(first.at("/shots/0").toString())
                    .isEqualTo("{\"seat\":0,\"target\":1,\"cell\":\"A1\",\"result\":\"hit\",\"move\":5}");
            assertThat(opponent.await(view -> view.get("version").asInt() == 5)
                            .get("you")
                            .asInt())
                    .isEqualTo(1);
            assertThat(client.fire(seats.get(0), 4, "A1").ok().get("shots")).hasSize(1);
            assertThat(client.post(seats.get(0), "/fleet", Client.FLEET)
                            .ok()
                            .get("version")
                            .asInt())
                    .isEqualTo(5);
        }
    }

    @Test
    void twoPlayersOfOneNameCanBeToldApart() {
        Client.Ticket host = client.create("{'name':'Ada'}");
        client.post(host.asSpectator(), "/join", "{'name':'Ada'}").ok();

        assertThat(client.get(host, "").ok().get("players").findValuesAsText("name"))
                .containsExactly("Ada", "Ada (2)");
    }

    @Test
    void eachRefusalHasItsStatusAndChangesNothing() {
        List<Client.Ticket> seats = client.battle("{}");
        Client.Ticket ada = seats.get(0);

        assertProblem(client.post(ada, "/shots", "{"), 400, "not valid JSON");
        assertProblem(client.post(ada, "/shots", "{'cells':['A1']}"), 400, "version is missing");
        assertProblem(client.post(ada, "/shots", "{'a':" + "[".repeat(50)), 400, "nested");
        assertProblem(client.fire(ada.asSpectator(), 4, "A1"), 401, "token");
        assertProblem(client.get(new Client.Ticket(ada.game(), "guess"), ""), 401, "token");
        assertProblem(client.get("/api/games/none"), 404, "no such game");
        assertProblem(client.get("/api/nothing"), 404, "no such route");
        assertProblem(client.fire(seats.get(1), 4, "A1"), 409, "turn");
        assertProblem(client.fire(ada, 3, "A1"), 409, "has moved on");
        assertProblem(client.post(ada.game() + "/join", "{}"), 409, "no open seat");
        assertProblem(client.post(ada, "/fleet", Client.fleet(2, 4, 6, 8, 10)), 409, "Not now");
        assertProblem(client.get(ada, "/record"), 409, "over");
        assertProblem(client.get(ada, "/review"), 409, "over");
        assertProblem(client.get(ada, "/hint"), 409, "between people");
        assertProblem(client.post(ada, "/shots", " ".repeat(70_000)), 413, "64 KiB");
        assertProblem(client.fire(ada, 4, "K1"), 422, "off the board");
        assertProblem(client.post("/api/games", "{'rules':'/etc/passwd'}"), 422, "not a preset");
        assertProblem(client.post("/api/games", "{'name':'\\u001b[2J'}"), 422, "<U+001B>");
        assertProblem(
                client.post("/api/games", "{'rules':{'touching':false,'ship':[{'name':'Dot','length':1,'count':26}]}}"),
                422,
                "cannot fit");
        assertThat(client.get(ada, "").ok().get("version").asInt()).isEqualTo(4);
    }

    @Test
    void aComputerAnswersAndGivesHintsAndTheGameEndsWithItsProofAndRecord() throws Exception {
        Client.Ticket ada = client.create("{'players':['human','expert']}");
        try (Client.Live live = client.listen(ada)) {
            JsonNode view = client.post(
                            ada, "/fleet", client.post(ada, "/random-fleet", "").body())
                    .ok();
            String commitment = view.at("/players/1/commitment2").asText();
            while (!view.get("phase").asText().equals("over")) {
                int version = client.fire(
                                ada,
                                view.get("version").asInt(),
                                client.get(ada, "/hint").ok().at("/cells/0").asText())
                        .ok()
                        .get("version")
                        .asInt();
                view = live.await(next -> next.get("version").asInt() >= version
                        && next.get("turn").asInt() != 1);
            }

            String fleet = view.at("/players/1/fleet")
                    .valueStream()
                    .map(ship -> ship.get("name").asText()
                            + ship.get("cells")
                                    .valueStream()
                                    .map(cell -> " " + cell.asText())
                                    .collect(joining()) + "\n")
                    .collect(joining());
            assertThat(Sha256.hex("battleship-fleet-2\n" + view.get("id").asText() + "\n1\n"
                            + view.at("/players/1/salt").asText() + "\n" + fleet.replaceAll("(?m)^(\\w+) ", "$1: ")))
                    .isEqualTo(commitment);
            assertThat(GameRecord.read(new ByteArrayInputStream(
                                    client.get(ada, "/record").body().getBytes(UTF_8)))
                            .moves())
                    .hasSize(view.get("version").asInt());
            assertThat(client.get(ada, "/review").ok().get("shots")).hasSameSizeAs(view.get("shots"));
        }
    }

    @Test
    void twoGamesThatDifferOnlyInAHiddenFleetLookTheSame() throws Exception {
        assertThat(everythingReceived(Client.fleet(1, 3, 5, 7, 9)))
                .isEqualTo(everythingReceived(Client.fleet(1, 10, 4, 6, 8)))
                .contains("\"result\":\"hit\"", "already been fired on");
    }

    private String everythingReceived(String hidden) throws Exception {
        Client.Ticket ada = client.create("{}");
        Client.Ticket bo = client.join(ada);
        List<String> received = new ArrayList<>();
        try (Client.Live own = client.listen(ada);
                Client.Live spectator = client.listen(ada.asSpectator())) {
            own.await(view -> true);
            spectator.await(view -> view.at("/players/0/connected").asBoolean());
            client.post(bo, "/fleet", hidden).ok();
            received.add(client.post(ada, "/fleet", Client.FLEET).body());
            received.add(client.fire(ada, 4, "B1").body());
            client.fire(bo, 5, "J9").ok();
            received.add(client.fire(ada, 6, "B1").body());
            for (String route : List.of("", "/hint", "/review", "/record")) {
                received.addAll(List.of(
                        client.get(ada, route).body(),
                        client.get(ada.asSpectator(), route).body()));
            }
            for (int version = 3; version <= 6; version++) {
                int wanted = version;
                received.add(
                        own.await(view -> view.get("version").asInt() == wanted).toString());
                received.add(spectator
                        .await(view -> view.get("version").asInt() == wanted)
                        .toString());
            }
        }
        String all = String.join("\n", received);
        assertThat(all + client.get("/metrics").body()).doesNotContain(bo.token(), ada.token(), "salt");
        assertThat(client.get("/metrics").body())
                .contains("battleship_moves_total")
                .doesNotContain(ada.game());
        return all.replaceAll("\"(id|commitment2?)\":\"\\w+\"", "");
    }

    @Test
    void theOthersSeeWhoIsConnectedAndATokenMayComeAsAMessage() throws Exception {
        List<Client.Ticket> seats = client.battle("{}");
        try (Client.Live ada = client.listen(seats.get(0))) {
            assertThat(ada.await(view -> true).at("/players/1/connected").asBoolean())
                    .isFalse();
            try (Client.Live bo = client.listen(seats.get(1).asSpectator())) {
                assertThat(bo.await(view -> true).get("you").isNull()).isTrue();
                bo.say(seats.get(1).token());
                assertThat(bo.await(view -> true).at("/players/1/fleet")).hasSize(5);
                ada.await(view -> view.at("/players/1/connected").asBoolean());
            }
            assertThat(ada.await(view -> !view.at("/players/1/connected").asBoolean())
                            .get("version")
                            .asInt())
                    .isEqualTo(4);
        }
        assertThatThrownBy(() -> client.listen(new Client.Ticket(seats.get(0).game(), "guess")))
                .hasCauseInstanceOf(WebSocketHandshakeException.class);
    }

    @Test
    void aRematchSwapsTheStartAndKeepsItsSeatsForTheSamePeople() {
        List<Client.Ticket> seats = client.battle("{'name':'Ada'}");
        client.post(seats.get(0), "/resign", "").ok();

        JsonNode ada = client.post(seats.get(0), "/rematch", "").ok();

        assertThat(client.get(seats.get(1), "").ok().get("rematch")).isEqualTo(ada.get("id"));
        assertProblem(client.post(Client.Ticket.of(ada).game() + "/join", "{}"), 409, "no open seat");
        assertThat(client.post(seats.get(1), "/rematch", "").ok().get("seat").asInt())
                .isZero();
        assertThat(client.post(seats.get(0), "/rematch", "").ok()).isEqualTo(ada);
        assertThat(client.get(Client.Ticket.of(ada), "")
                        .ok()
                        .at("/players/1/name")
                        .asText())
                .isEqualTo("Ada");
    }

    @Test
    void aFinishedGameSaysWhatHasBecomeOfItsRematch() throws Exception {
        List<Client.Ticket> seats = client.battle("{}");
        client.post(seats.get(0), "/resign", "").ok();
        try (Client.Live bo = client.listen(seats.get(1))) {
            Client.Ticket second =
                    Client.Ticket.of(client.post(seats.get(0), "/rematch", "").ok());
            bo.await(view -> view.path("rematchState").asText().equals("offered"));
            Client.Ticket opponent =
                    Client.Ticket.of(client.post(seats.get(1), "/rematch", "").ok());
            bo.await(view -> view.path("rematchState").asText().equals("playing"));
            client.post(second, "/resign", "").ok();
            bo.await(view -> view.path("rematchState").asText().equals("over"));

            client.post(Client.Ticket.of(client.post(second, "/rematch", "").ok()), "/resign", "")
                    .ok();
            assertProblem(client.post(opponent, "/rematch", ""), 409, "cancelled");
            servers.stopOldest();
            Client again = servers.start(folder.resolve("a game?.db").toString());
            assertThat(again.get(opponent, "").ok().get("rematchState").asText())
                    .isEqualTo("cancelled");
            assertThat(again.get(seats.get(1), "").ok().get("rematchState").asText())
                    .isEqualTo("over");
        }
    }

    @Test
    void whoeverClosesTheirConnectionIsOutOfTheQueueWithinThreeSeconds() throws Exception {
        Client.Ticket ada = Client.Ticket.of(client.post("/api/pairings", "{}").ok());
        try (Client.Live watcher = client.listen(ada.asSpectator())) {
            leave(ada, watcher);
            try (Client.Live reloaded = client.listen(ada)) {
                reloaded.await(view -> true);
                servers.time.pass(Duration.ofSeconds(20));
                assertThat(client.get(ada, "").ok().get("phase").asText()).isEqualTo("waiting");
                watcher.views.clear();
            }
            watcher.await(view -> !view.toString().contains("\"connected\":true"));
            servers.time.pass(Duration.ofSeconds(3));

            assertThat(client.get(ada, "").ok().findValuesAsText("reason")).containsExactly("abandoned");
        }
    }

    @Test
    void nobodyIsPairedWithSomeoneWhoHasJustLeft() throws Exception {
        Client.Ticket before =
                Client.Ticket.of(client.post("/api/pairings", "{}").ok());
        try (Client.Live watcher = client.listen(before.asSpectator())) {
            leave(before, watcher);
        }

        assertThat(Client.Ticket.of(client.post("/api/pairings", "{}").ok()).game())
                .isNotEqualTo(before.game());
    }

    private void leave(Client.Ticket seat, Client.Live watcher) throws InterruptedException {
        try (Client.Live own = client.listen(seat)) {
            watcher.await(view -> view.toString().contains("\"connected\":true"));
        }
        watcher.await(view -> !view.toString().contains("\"connected\":true"));
    }

    @Test
    void aRematchOfARematchBetweenStrangersIsClaimedAfterFiveMinutes() throws IOException {
        Client patient = servers.start(folder.resolve("patient.db").toString());
        List<Client.Ticket> seats = patient.battle("{'public':true}");
        for (int rematch = 0; rematch < 2; rematch++) {
            patient.post(seats.get(0), "/resign", "").ok();
            seats = seats.stream()
                    .map(seat ->
                            Client.Ticket.of(patient.post(seat, "/rematch", "").ok()))
                    .toList();
        }
        patient.post(seats.get(0), "/fleet", Client.FLEET).ok();

        assertProblem(patient.post(seats.get(0), "/claim", ""), 409, "in 5 minutes");
        assertThat(patient.get(seats.get(0), "").ok().path("claimSeconds").asInt())
                .isEqualTo(300);
    }

    @Test
    void anAbandonedGameIsClaimedByWhoeverIsWaiting() throws Exception {
        List<Client.Ticket> seats = client.battle("{}");
        servers.time.pass(Duration.ofMinutes(1));

        assertProblem(client.post(seats.get(0), "/claim", ""), 409, "another person");
        assertThat(client.post(seats.get(1), "/claim", "")
                        .ok()
                        .at("/players/0/out/reason")
                        .asText())
                .isEqualTo("abandoned");
    }

    @Test
    void aGameCannotBeClaimedTooSoon() throws IOException {
        Client patient = servers.start(folder.resolve("patient.db").toString());

        assertProblem(patient.post(patient.battle("{}").get(1), "/claim", ""), 409, "in 24 hours");
    }

    @Test
    void onlyPublicGamesWithAnOpenSeatAreListed() {
        client.create("{'name':'Private'}");
        client.join(client.create("{'name':'Full','public':true}"));
        client.post(client.create("{'name':'Gone','public':true,'players':['human','human','human']}"), "/resign", "")
                .ok();
        client.create("{'name':'Open','public':true,'rules':'salvo'}");

        assertThat(client.get("/api/games").ok().findValuesAsText("host")).containsExactly("Open");
    }

    @Test
    void strangersArePairedAndChancePicksWhoStarts() {
        Set<Integer> firstComersSeats = new HashSet<>();
        for (int pair = 0; pair < 30; pair++) {
            JsonNode first = client.post("/api/pairings", "{'name':'Ada'}").ok();
            assertThat(client.post("/api/pairings", "{'name':'Bo'}").ok().get("id"))
                    .isEqualTo(first.get("id"));
            firstComersSeats.add(first.get("seat").asInt());
        }

        assertThat(firstComersSeats).containsExactlyInAnyOrder(0, 1);
    }

    @Test
    void aClassroomIsLetInAndAFloodIsNot() {
        assertThat(Stream.generate(() -> client.post("/api/games", "{}").status())
                        .limit(100))
                .containsOnly(201);
        assertThat(Stream.generate(() -> client.post("/api/games", "[]").status())
                        .limit(5000)
                        .filter(status -> status != 400)
                        .findFirst())
                .contains(429);
    }

    @Test
    void aDatabaseThatCannotBeUsedIsOneClearLine() throws IOException {
        Files.writeString(folder.resolve("notes.txt"), "Not a database. ".repeat(100));

        assertThatThrownBy(() -> servers.start(folder.resolve("notes.txt").toString()))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("not a database");
        assertThatThrownBy(() ->
                        servers.start("jdbc:postgresql://127.0.0.1:" + Programs.freePort() + "/x?password=hunter2"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("refused")
                .hasMessageNotContaining("hunter2");
        assertThat(folder.resolve("notes.txt")).content(UTF_8).startsWith("Not a database.");
    }
}

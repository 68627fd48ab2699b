package battleship.app.released;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import battleship.server.Server;
import battleship.testbed.Client;
import battleship.testbed.Client.Ticket;
import battleship.testbed.Postgres;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Today's server opens each release's databases whole, and plays their games to the end. */
@Timeout(300)
class StoredGamesTest {
    private Client client;
    private List<JsonNode> games;

    /** The one result that 1.0.0 got wrong: it gave the game to a player who had run out of time too. */
    private static final Map<String, List<String>> CORRECTED =
            Map.of("1.0.0", List.of("nobody placed in time: view.winner was 1 and is null"));

    /**
     * In 1.1.0 a bye added nothing to a tie-break, and a forfeit counted as a game. Now a bye counts half a point for
     * each of the tournament's rounds, and so ranks above a win by forfeit. A forfeit counts the loser's own points.
     */
    private static final String CORRECTED_TIE_BREAK = "/api/tournaments/\\w+\\.entrants("
            + "\\[0]\\.(buchholz|sonnebornBerger) was 0\\.0 and is (0\\.5|1\\.0)"
            + "|\\[1]\\.rank was 1 and is 2"
            + "|\\[2]\\.buchholz was 1\\.0 and is 0\\.0)";

    @ParameterizedTest
    @MethodSource("battleship.app.released.Release#all")
    void onSqlite(Release release, @TempDir Path folder) throws Exception {
        Path database = Files.copy(release.file("sqlite.db"), folder.resolve("server.db"));
        bringUpToNow("jdbc:sqlite:" + database);
        openAndPlay(database.toString(), release, "sqlite");
    }

    /** The older dumps wait for the release checks, since StorageSuite migrates rows on PostgreSQL too. */
    @Test
    void theLatestOnPostgres() throws Exception {
        List<Release> all = Release.all();
        onPostgres(all.get(all.size() - 1));
    }

    @Tag("long")
    @ParameterizedTest
    @MethodSource("older")
    void theOlderOnPostgres(Release release) throws Exception {
        onPostgres(release);
    }

    static List<Release> older() throws IOException {
        List<Release> all = Release.all();
        return all.subList(0, all.size() - 1);
    }

    private void onPostgres(Release release) throws Exception {
        Optional<Postgres> installed = Postgres.launch();
        assumeTrue(installed.isPresent(), "PostgreSQL is not installed");
        try (Postgres postgres = installed.get()) {
            String database = postgres.newDatabase();
            postgres.client("psql", database, "--set=ON_ERROR_STOP=1", "--file=" + release.file("postgres.sql"));
            bringUpToNow(database);
            openAndPlay(database, release, "postgres");
        }
    }

    /** As if the release had just been stopped. Otherwise clocks, listings and --keep-days would run out as the files age. */
    private static void bringUpToNow(String address) throws SQLException {
        try (Connection connection = DriverManager.getConnection(address);
                Statement statement = connection.createStatement()) {
            ResultSet last = statement.executeQuery("SELECT max(made_at) FROM moves");
            last.next();
            long age = System.currentTimeMillis() - last.getLong(1);
            try (ResultSet columns = connection.getMetaData().getColumns(null, connection.getSchema(), "%", "%")) {
                while (columns.next()) {
                    String column = columns.getString("COLUMN_NAME");
                    if (column.matches(".*_at|up_from|up_until")) {
                        statement.addBatch("UPDATE %s SET %2$s = %2$s + %3$d"
                                .formatted(columns.getString("TABLE_NAME"), column, age));
                    }
                }
            }
            statement.executeBatch();
        }
    }

    private void openAndPlay(String database, Release release, String kind) throws Exception {
        games = release.lines(kind + ".jsonl").stream().map(Client::parse).toList();
        assertThat(games)
                .extracting(game -> game.at("/view/phase").asText())
                .contains("waiting", "placing", "battle", "over");
        try (Server server = Players.serve(database)) {
            client = new Client(server.address());
            assertThat(games.stream().flatMap(game -> changesTo(game).stream()))
                    .hasSameElementsAs(CORRECTED.getOrDefault(release.toString(), List.of()));
            if (!release.isBefore("1.1.0")) {
                checkClub(release, release.lines(kind + "-club.jsonl"));
            }
            assertThat(client.get("/api/games").ok().findValuesAsText("id"))
                    .containsExactlyElementsOf(games.stream()
                            .map(game -> game.get("view"))
                            .filter(view -> isWaiting(view, "listed"))
                            .map(view -> view.get("id").asText())
                            .toList());
            for (JsonNode game : games) {
                if (!isWaiting(game.get("view"), "paired")) {
                    checkEnd(game, playOn(game));
                }
            }
            adoptAndForget();
        }
    }

    /** Players' keys still work, tokens work or stay ended, and pages and tournaments are as they were. */
    private void checkClub(Release release, List<String> pages) {
        assertThat(pages).isNotEmpty();
        for (JsonNode page : pages.stream().map(Client::parse).toList()) {
            String path = page.get("path").asText();
            if (page.has("token")) {
                assertThat(client.get(new Ticket(path, page.get("token").asText()), "")
                                .status())
                        .as(path)
                        .isEqualTo(page.get("status").asInt());
                continue;
            }
            Client reader = client.as(new Client.Member(
                    page.get("player").asText(), page.get("key").asText()));
            assertThat(Breaks.between(
                            path,
                            withRecordsRead(page.get("answer")),
                            withRecordsRead(reader.get(path).ok()),
                            Set.of("createdAt", "madeAt", "toReview", "millisLeft")))
                    .filteredOn(change -> !(release.isBefore("1.2.0") && change.matches(CORRECTED_TIE_BREAK)))
                    .isEmpty();
        }
    }

    /** Every record is now written in the newest version, which also changes each line's check. */
    private static JsonNode withRecordsRead(JsonNode page) {
        for (JsonNode game : page.findParents("record")) {
            if (game.get("record").isTextual()) {
                JsonNode lines = array(game.get("record").asText());
                lines.forEach(line -> ((ObjectNode) line).remove(List.of("check", "version")));
                ((ObjectNode) game).set("record", lines);
            }
        }
        return page;
    }

    /** A seat from before there were players can become one's, be counted, and lose its name. */
    private void adoptAndForget() {
        Client.Member player = client.newPlayer("Newcomer");
        List<Ticket> seats = games.stream()
                .filter(game -> game.has("record"))
                .map(game -> players(game).seats().get(0))
                .toList();
        seats.forEach(seat -> client.as(player).post(seat, "/seat", "").ok());
        assertThat(client.as(player).get(player.path() + "/games").ok().findValues("outcome"))
                .isNotEmpty();
        List<JsonNode> before = seats.stream()
                .map(seat -> client.get(seat.asSpectator(), "").ok().get("shots"))
                .toList();
        List<Integer> numbers = seats.stream()
                .map(seat -> client.get(seat, "").ok().get("you").asInt())
                .toList();

        assertThat(client.as(player).delete(player.path()).status()).isEqualTo(204);

        for (int at = 0; at < seats.size(); at++) {
            assertThat(client.get(seats.get(at), "").status()).isEqualTo(401);
            JsonNode view = client.get(seats.get(at).asSpectator(), "").ok();
            assertThat(view.get("shots")).isEqualTo(before.get(at));
            assertThat(view.get("players").get(numbers.get(at)).get("name").asText())
                    .startsWith("Player ");
        }
    }

    private List<String> changesTo(JsonNode game) {
        String name = game.get("name").asText();
        Players players = players(game);
        List<String> changes = new ArrayList<>(changesTo(name, game.get("view"), players.view()));
        for (Ticket seat : players.seats()) {
            changes.addAll(changesTo(
                    name,
                    game.get("viewsByToken").get(seat.token()),
                    client.get(seat, "").ok()));
        }
        if (game.has("record")) {
            // A line's check covers any field that is added to it. Every record is now written in the newest version.
            changes.addAll(Breaks.between(
                    name + ": record",
                    array(game.get("record").asText()),
                    array(client.get(players.spectator(), "/record").body()),
                    Set.of("check", "version")));
        }
        return changes;
    }

    private static List<String> changesTo(String name, JsonNode released, JsonNode today) {
        // Nobody is connected, so the server may at any moment give up a search for an opponent.
        boolean givenUp = isWaiting(released, "paired")
                && today.findValuesAsText("reason").contains("abandoned");
        return givenUp
                ? Breaks.between(
                        name + ": view", released, today, Set.of("connected", "version", "phase", "order", "winner"))
                : Breaks.between(
                        name + ": view",
                        released,
                        today,
                        Set.of("connected", "millisLeft", "commitment", "update Battleship to play these rules"));
    }

    private JsonNode playOn(JsonNode game) throws InterruptedException {
        Players players = players(game);
        while (players.view().get("phase").asText().equals("waiting")) {
            if (game.at("/view/isRematch").asBoolean()) {
                acceptRematch(game, players);
                break;
            }
            players.join();
        }
        return players.place().finish().view();
    }

    private void acceptRematch(JsonNode rematch, Players players) {
        JsonNode previous = games.stream()
                .filter(game -> game.at("/view/rematch").equals(rematch.at("/view/id")))
                .findFirst()
                .orElseThrow();
        Players before = players(previous);
        for (int person = 0; person < before.seats().size(); person++) {
            Ticket seat = before.rematch(person);
            assertThat(seat.game()).isEqualTo(players.spectator().game());
            if (!players.seats().contains(seat)) {
                players.seats().add(seat);
            }
        }
    }

    /** The shots that the release told of are still the first, and the fleets open the commitments that it gave. */
    private static void checkEnd(JsonNode game, JsonNode end) {
        String name = game.get("name").asText();
        JsonNode released = game.get("view");
        assertThat(end.get("shots").findValuesAsText("cell").stream()
                        .limit(released.get("shots").size()))
                .as(name)
                .containsExactlyElementsOf(released.get("shots").findValuesAsText("cell"));
        if (!Players.isOver(released)) {
            assertThat(end.get("shots").size())
                    .as(name)
                    .isGreaterThan(released.get("shots").size());
            assertThat(end.findValues("commitment2")).as(name).isNotEmpty();
        }
        for (int seat = -1; seat < end.get("players").size(); seat++) {
            String side = seat < 0 ? "/hidden" : "/players/" + seat;
            // The first kind of commitment is no longer given, but whoever kept one can still open it.
            checkCommitment(released.at(side + "/commitment"), "battleship-fleet-1", "", end, seat);
            JsonNode second = (released.at(side).has("commitment2") ? released : end).at(side + "/commitment2");
            checkCommitment(second, "battleship-fleet-2", ":", end, seat);
        }
    }

    private static void checkCommitment(JsonNode promised, String heading, String afterName, JsonNode end, int seat) {
        if (!promised.isMissingNode()) {
            JsonNode side = seat < 0 ? end.get("hidden") : end.get("players").get(seat);
            String text = String.join(
                            "\n",
                            heading,
                            end.get("id").asText(),
                            seat < 0 ? "hidden" : "" + seat,
                            side.get("salt").asText(),
                            "")
                    + side.get("fleet")
                            .valueStream()
                            .map(ship -> Players.line(ship.<ObjectNode>deepCopy()
                                    .put("name", ship.get("name").asText() + afterName)))
                            .collect(joining("\n", "", "\n"));
            assertThat(Release.sha256(text.getBytes(UTF_8))).as(text).isEqualTo(promised.asText());
        }
    }

    private Players players(JsonNode game) {
        List<Ticket> seats = new ArrayList<>();
        game.get("viewsByToken")
                .fieldNames()
                .forEachRemaining(token -> seats.add(new Ticket(game.get("path").asText(), token)));
        return new Players(client, seats);
    }

    private static boolean isWaiting(JsonNode view, String access) {
        return view.get("phase").asText().equals("waiting")
                && view.get("access").asText().equals(access);
    }

    private static JsonNode array(String jsonLines) {
        return Client.parse(jsonLines.lines().collect(joining(",", "[", "]")));
    }
}

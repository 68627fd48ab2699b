package battleship.server;

import static battleship.server.players.Validity.BANNED;
import static battleship.server.players.Validity.ENDED;
import static battleship.server.players.Validity.GOOD;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.game.Phase;
import battleship.server.admin.AdminSql;
import battleship.server.database.Change;
import battleship.server.database.Database;
import battleship.server.edits.EditSql;
import battleship.server.games.GameSql;
import battleship.server.games.StoredGame;
import battleship.server.games.StoredMove;
import battleship.server.games.StoredStatus;
import battleship.server.games.TokenSql;
import battleship.server.players.PlayerSql;
import battleship.server.players.Validity;
import battleship.testbed.Client;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What must hold on every database. */
@Timeout(120)
abstract class StorageSuite {
    @RegisterExtension
    final Servers servers = new Servers();

    String database;

    abstract String newDatabase() throws IOException;

    /** Makes writes fail until the result is closed. */
    abstract AutoCloseable breakDown() throws Exception;

    @BeforeEach
    void createDatabase() throws IOException {
        database = newDatabase();
    }

    private static StoredGame game(String id, long time) {
        return new StoredGame(
                id,
                "{\"名\":1}",
                30,
                StoredGame.Access.LINK,
                true,
                new StoredGame.Origin(Optional.of("before"), true, Optional.of("cup"), Optional.empty()),
                time);
    }

    private static StoredMove move(int version, long time) {
        return new StoredMove(version, "'); DROP TABLE moves; --", "secret", time);
    }

    private static StoredStatus status(Phase phase) {
        return new StoredStatus(phase, Optional.empty());
    }

    @Test
    void tokensThatWereAdoptedBeforeTheUpgradeShareTheFateOfTheirPlayersKeys() throws Exception {
        boolean isShared = database.startsWith("jdbc:");
        String address = isShared ? database : "jdbc:sqlite:" + database;
        Flyway.configure()
                .dataSource(address, null, null)
                .locations("classpath:battleship/server/migrations")
                .placeholders(Map.of("clustered", isShared ? "" : " WITHOUT ROWID"))
                .target("3")
                .load()
                .migrate();
        List<String> games = List.of("guest", "adopted", "rematch", "replaced", "banned", "forgotten");
        for (String game : games) {
            execute(
                    address,
                    "INSERT INTO moves VALUES ('%s', 1, '{\"move\":\"join\",\"seat\":1,\"name\":\"A\"}', '%s', 1)"
                            .formatted(game, game.replace("rematch", "adopted")));
        }
        execute(address, "INSERT INTO players VALUES ('ada', 'Ada', 'old', 0, 0, 1), ('bo', 'Bo', 'other', 0, 1, 1)");
        execute(
                address,
                "INSERT INTO seats (game, seat, player, created_at) VALUES ('adopted', 1, 'ada', 1), ('replaced', 1, 'ada', 1), ('banned', 1, 'bo', 1)");
        execute(address, "INSERT INTO tokens VALUES ('adopted', 'given', 1), ('forgotten', 'left', 1)");

        try (Database store = Database.open(database)) {
            Supplier<List<Validity>> standings = () -> games.stream()
                    .map(game -> TokenSql.find(store, game, game.replace("rematch", "adopted"))
                            .orElseThrow()
                            .validity())
                    .toList();
            assertThat(standings.get()).containsExactly(GOOD, GOOD, GOOD, ENDED, BANNED, ENDED);
            assertThat(TokenSql.withHashes(store, List.of("guest")))
                    .map(token -> token.seat().index())
                    .containsExactly(1);
            store.apply(PlayerSql.replaceKey("ada", "old", "new"));
            assertThat(standings.get()).containsExactly(GOOD, ENDED, ENDED, ENDED, BANNED, ENDED);
        }
    }

    @Test
    void aVersionIsWrittenOnceHoweverManyTry() {
        try (Database store = Database.open(database)) {
            assertThat(create(store, game("g", 1), Phase.BATTLE, move(1, 1))).isTrue();
            assertThat(create(store, game("g", 2), Phase.OVER, move(1, 2), move(2, 2)))
                    .isFalse();

            List<CompletableFuture<Boolean>> tries = IntStream.range(0, 20)
                    .mapToObj(rival -> CompletableFuture.supplyAsync(
                            () -> store.apply(GameSql.append("g", move(2, 5))), job -> new Thread(job).start()))
                    .toList();

            assertThat(tries.stream().map(CompletableFuture::join)).containsOnlyOnce(true);
            assertThat(GameSql.find(store, "g")).contains(game("g", 1));
            assertThat(GameSql.movesAfter(store, "g", 0)).containsExactly(move(1, 1), move(2, 5));
            assertThat(store.apply(GameSql.append("none", move(1, 1)))).isFalse();
        }
    }

    @Test
    void retentionRemovesOnlyUnfinishedGamesWithNoRecentMove() {
        try (Database store = Database.open(database)) {
            create(store, game("idle", 1), Phase.BATTLE, move(1, 1));
            create(store, game("slow", 1), Phase.BATTLE, move(1, 1), move(2, 200));
            create(store, game("done", 1), Phase.OVER, move(1, 1));

            assertThat(AdminSql.idleSince(store, 100)).containsExactly("idle");
            assertThat(store.apply(EditSql.removeGames(List.of("idle", "slow"), 100)))
                    .isFalse();
            assertThat(store.apply(EditSql.removeGames(List.of("idle"), 100))).isTrue();
            assertThat(GameSql.movesAfter(store, "idle", 0)).isEmpty();
            assertThat(GameSql.find(store, "done")).isPresent();
        }
    }

    @Test
    void aRestartKeepsSeatsMovesAndCommitmentsAndStoresNoToken() throws Exception {
        Client before = servers.start(database);
        Client.Ticket ada = before.battle("{'name':'名前'}").get(0);
        JsonNode view = before.fire(ada, 4, "A1").ok();
        servers.stopOldest();

        assertThat(servers.start(database).get(ada, "").ok()).isEqualTo(view);
        servers.stopOldest();
        try (Database store = Database.open(database)) {
            assertThat(GameSql.movesAfter(store, view.get("id").asText(), 0).toString())
                    .contains("名前")
                    .doesNotContain(ada.token());
        }
    }

    @Test
    void aClockOutlivesItsServerAndRunsOutOnce() throws Exception {
        Client.Ticket ada = servers.start(database).battle("{'clock':5}").get(0);
        servers.time.pass(Duration.ofSeconds(2));
        servers.stopOldest();
        servers.time.skip(Duration.ofHours(1));

        try (Client.Live live = servers.start(database).listen(ada)) {
            assertThat(live.await(view -> true).at("/clock/millisLeft").asInt()).isEqualTo(3000);
            servers.time.pass(Duration.ofSeconds(4));
            JsonNode end = live.await(view -> view.get("phase").asText().equals("over"));

            assertThat(end.at("/players/0/out/reason").asText()).isEqualTo("timed-out");
            assertThat(List.of(end.get("version").asInt(), end.get("winner").asInt()))
                    .containsExactly(5, 1);
        }
    }

    @Test
    void aComputersTurnThatNoServerTookIsFoundInTheStore() throws Exception {
        Client first = servers.start(database);
        Client.Ticket ada = first.create("{'players':['human','hard']}");
        String id = first.post(ada, "/fleet", Client.FLEET).ok().get("id").asText();
        servers.stopOldest();
        try (Database store = Database.open(database)) {
            store.apply(GameSql.append(
                            id,
                            new StoredMove(
                                    4, "{\"move\":\"fire\",\"seat\":0,\"cells\":[\"A1\"]}", "", servers.time.now()))
                    .and(GameSql.setStatus(id, new StoredStatus(Phase.BATTLE, Optional.of(1L)))));
        }

        try (Client.Live live = servers.start(database).listen(ada)) {
            assertThat(live.await(view -> view.get("version").asInt() == 5).get("shots"))
                    .hasSize(2);
        }
    }

    @Test
    void whileTheDatabaseTakesNoWriteAMoveGetsA503AndThenServiceResumes() throws Exception {
        Client client = servers.start(database);
        Client.Ticket ada = client.battle("{}").get(0);

        try (AutoCloseable outage = breakDown()) {
            assertThat(client.fire(ada, 4, "A1").status()).isEqualTo(503);
            assertThat(client.get("/healthz").status()).isEqualTo(503);
            assertThat(servers.bare().status("HEAD /healthz HTTP/1.0\n\n")).isEqualTo(503);
        }

        Client.Answer again = Stream.generate(() -> client.fire(ada, 4, "B2"))
                .filter(answer -> answer.status() != 503)
                .findFirst()
                .orElseThrow();
        assertThat(again.ok().findValuesAsText("cell")).containsExactly("B2");
        assertThat(client.get("/healthz").status()).isEqualTo(200);
    }

    @Test
    void theSameRequestWithTheSameKeyGetsTheSameSeatAfterARestart() throws Exception {
        Client client = servers.start(database);
        String game = Client.Ticket.of(
                        servers.bare().postWithKey("/api/games", "one", "{}").ok())
                .game();
        Supplier<List<JsonNode>> tickets = () -> List.of(
                servers.bare().postWithKey("/api/games", "one", "{}").ok(),
                servers.bare()
                        .postWithKey(game + "/join", "two", "{'name':'Bo'}")
                        .ok(),
                servers.bare().postWithKey("/api/pairings", "three", "{}").ok(),
                servers.bare().postWithKey("/api/pairings", "three", "{}").ok(),
                servers.bare().postWithKey("/api/pairings", "four", "{}").ok());
        List<JsonNode> first = tickets.get();
        servers.stopOldest();
        client = servers.start(database);

        assertThat(tickets.get()).isEqualTo(first);
        assertThat(first.get(2)).isEqualTo(first.get(3));
        assertThat(first.get(4).get("id")).isEqualTo(first.get(2).get("id"));
        for (JsonNode ticket : first) {
            assertThat(client.get(Client.Ticket.of(ticket), "").ok().get("you")).isEqualTo(ticket.get("seat"));
        }
        assertThat(servers.bare()
                        .postWithKey(game + "/join", "another", "{'name':'Bo'}")
                        .status())
                .isEqualTo(409);
        assertThat(servers.bare()
                        .postWithKey(game + "/join", "two", "{'name':'Cy'}")
                        .status())
                .isEqualTo(422);
        assertThat(servers.bare()
                        .postWithKey("/api/games", "k".repeat(256), "{}")
                        .status())
                .isEqualTo(400);
    }

    @Test
    void manyTapsAtOnceTakeOneSeat() throws Exception {
        Client.Ticket game = servers.start(database).create("{'players':['human','human','human','human']}");
        List<BareClient> through = new ArrayList<>(List.of(servers.bare()));
        if (database.startsWith("jdbc:")) {
            servers.start(database);
            through.add(servers.bare());
        }

        for (String route : List.of("/api/games", game.game() + "/join", "/api/pairings")) {
            List<CompletableFuture<Client.Answer>> taps = IntStream.range(0, 8)
                    .mapToObj(tap -> CompletableFuture.supplyAsync(
                            () -> through.get(tap % through.size()).postWithKey(route, route, "{}"),
                            job -> new Thread(job).start()))
                    .toList();
            assertThat(taps.stream().map(tap -> tap.join().ok()).distinct())
                    .as(route)
                    .hasSize(1);
        }
    }

    void execute(String url, String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    private static boolean create(Database store, StoredGame game, Phase phase, StoredMove... moves) {
        return store.apply(GameSql.create(game, status(phase))
                .and(Change.all(Arrays.stream(moves)
                        .map(move -> GameSql.append(game.id(), move))
                        .toList())));
    }
}

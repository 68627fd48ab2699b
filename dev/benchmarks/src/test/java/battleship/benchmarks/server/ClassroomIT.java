package battleship.benchmarks.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import battleship.testbed.Client;
import battleship.testbed.Postgres;
import battleship.testbed.ServerProcess;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A class of 30 behind one address plays five rounds, and a server is killed in the middle of the third. */
@Tag("long")
class ClassroomIT {
    private static final int PUPILS = 30;
    private static final int ROUNDS = 5;
    private static final Path CHECKOUT = Path.of(System.getProperty("checkout"));

    private final List<ServerProcess> servers = new ArrayList<>();
    private final AtomicBoolean hasKilled = new AtomicBoolean();
    private String path;

    @AfterEach
    void stop() throws IOException {
        for (ServerProcess server : servers) {
            server.close();
        }
    }

    @Test
    void onSqliteTheServerComesBack(@TempDir Path folder) throws Exception {
        servers.add(
                new ServerProcess(CHECKOUT, "--db", folder.resolve("games.db").toString()));
        holdTheTournament();
    }

    @Test
    void onPostgresTheOtherServerGoesOn() throws Exception {
        Optional<Postgres> installed = Postgres.launch();
        assumeTrue(installed.isPresent(), "PostgreSQL is not installed");
        try (Postgres postgres = installed.get()) {
            String database = postgres.newDatabase();
            servers.add(new ServerProcess(CHECKOUT, "--db", database));
            servers.add(new ServerProcess(CHECKOUT, "--db", database));
            holdTheTournament();
        }
    }

    private void holdTheTournament() throws IOException {
        Client.Member teacher = newPlayer("Teacher");
        String format = "{'name':'Class','clock':60,'pause':0,'rounds':" + ROUNDS + "}";
        path = "/api/tournaments/"
                + ask(server -> server.as(teacher).postWithKey("/api/tournaments", format, "cup"))
                        .get("id")
                        .asText();
        List<Client.Member> pupils = IntStream.range(0, PUPILS)
                .mapToObj(number -> newPlayer("Pupil " + number))
                .toList();
        atOnce(pupils, pupil -> ask(server -> server.as(pupil).post(path + "/enter", "")));
        ask(server -> server.as(teacher).post(path + "/start", ""));

        atOnce(pupils, this::takePart);

        assertThat(hasKilled).isTrue();
        JsonNode games = ask(server -> server.get(path + "/games")).get("games");
        assertThat(games)
                .hasSize(PUPILS * ROUNDS / 2)
                .map(game -> Set.of(
                        game.at("/entrants/0").asInt(), game.at("/entrants/1").asInt()))
                .doesNotHaveDuplicates();
        assertThat(games)
                .map(game -> game.get("results").toString())
                .containsOnly("[\"win\",\"loss\"]", "[\"loss\",\"win\"]");
        assertThat(games.valueStream()
                        .collect(groupingBy(game -> game.at("/entrants/0"), counting()))
                        .values())
                .hasSize(PUPILS)
                .allMatch(starts -> starts == 2 || starts == 3);
        for (JsonNode line : ask(server -> server.get(path)).get("entrants")) {
            Client.Member pupil = pupils.stream()
                    .filter(one -> one.id().equals(line.get("id").asText()))
                    .findFirst()
                    .orElseThrow();
            // A result whose server was killed is counted by another a moment later.
            await(
                    () -> ask(server -> server.get(pupil.path())),
                    profile -> profile.at("/ratings/classic/games").asInt() == ROUNDS);
            assertThat(ask(server -> server.as(pupil).get(pupil.path() + "/games"))
                            .findValuesAsText("outcome"))
                    .filteredOn("win"::equals)
                    .hasSize(line.get("points").asInt());
        }
        for (ServerProcess server : servers) {
            assertThat(server.complaints()).isEmpty();
            assertThat(server.log())
                    .doesNotContain("limit")
                    .doesNotContain(pupils.stream().map(Client.Member::key).toList());
        }
    }

    private void takePart(Client.Member pupil) {
        Random random = new Random(pupil.id().hashCode());
        for (int round = 1; round <= ROUNDS; round++) {
            int wanted = round;
            JsonNode standings = await(
                    () -> ask(server -> server.get(path)),
                    now -> now.get("round").asInt() == wanted);
            String game = standings
                    .get("entrants")
                    .valueStream()
                    .filter(line -> line.get("id").asText().equals(pupil.id()))
                    .findFirst()
                    .orElseThrow()
                    .get("game")
                    .asText();
            play(
                    Client.Ticket.of(ask(server -> server.as(pupil).post("/api/games/" + game + "/seat", ""))),
                    round,
                    random);
        }
        await(
                () -> ask(server -> server.get(path)),
                now -> now.get("state").asText().equals("over"));
    }

    /** Each fires a few times, and whoever tires first resigns. */
    private void play(Client.Ticket seat, int round, Random random) {
        ask(server -> server.post(seat, "/fleet", Client.FLEET));
        int patience = 2 + random.nextInt(2);
        for (int shot = 1; ; shot++) {
            JsonNode view = await(
                    () -> ask(server -> server.get(seat, "")),
                    now -> now.get("turn").equals(now.get("you"))
                            || now.get("phase").asText().equals("over"));
            String cell = "A" + shot;
            if (view.get("phase").asText().equals("over")) {
                return;
            }
            ask(server -> cell.equals("A" + patience)
                    ? server.post(seat, "/resign", "")
                    : server.fire(seat, view.get("version").asInt(), cell));
            if (round == 3 && shot == patience && !hasKilled.getAndSet(true)) {
                kill();
            }
        }
    }

    private void kill() {
        servers.get(0).kill();
        try {
            if (servers.size() == 1) {
                servers.get(0).start();
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private Client.Member newPlayer(String name) {
        return Client.Member.of(ask(server -> server.postWithKey(
                "/api/players",
                "{'name':'" + name + "'}",
                UUID.nameUUIDFromBytes(name.getBytes(UTF_8)).toString())));
    }

    /** Of any server, until one answers. A limit's refusal is a failure. */
    private JsonNode ask(Function<Client, Client.Answer> request) {
        return await(
                        () -> request.apply(new Client(
                                servers.get(ThreadLocalRandom.current().nextInt(servers.size()))
                                        .address())),
                        answer -> answer.status() != 0 && answer.status() != 503)
                .ok();
    }

    private static <T> T await(Supplier<T> asking, Predicate<T> isReady) {
        for (int tries = 0; tries < 600; tries++) {
            T answer = asking.get();
            if (isReady.test(answer)) {
                return answer;
            }
            LockSupport.parkNanos(MILLISECONDS.toNanos(300));
        }
        throw new AssertionError("It never came: " + asking.get());
    }

    private static void atOnce(List<Client.Member> pupils, Consumer<Client.Member> work) {
        pupils.stream()
                .map(pupil -> CompletableFuture.runAsync(() -> work.accept(pupil), job -> new Thread(job).start()))
                .toList()
                .forEach(CompletableFuture::join);
    }
}

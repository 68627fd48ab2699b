package battleship.benchmarks.server;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import battleship.testbed.Client;
import battleship.testbed.Postgres;
import battleship.testbed.ServerProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Kills servers, and PostgreSQL, while games are played, and checks that no acknowledged move is lost or made twice. Each
 * turn is fired twice at once, at different cells. Arguments: sqlite or postgres, frozen or slow for {@link Stalls},
 * or deaf or costly for {@link Pressure}; and the number of faults.
 */
public final class Faults {
    private static final int PLAYERS = 8;
    private static final int FIRST_SHOT = 4;
    private static final int SHOTS_A_GAME = 40;
    private static final Duration STALL = Duration.ofSeconds(12);

    private final List<ServerProcess> servers;
    private final ExecutorService pool = Executors.newCachedThreadPool();
    private final LongAdder acknowledged = new LongAdder();
    private final LongAdder joins = new LongAdder();
    private final LongAdder seatsLost = new LongAdder();
    private final Map<Client.Ticket, List<String>> played = new ConcurrentHashMap<>();
    private volatile boolean done;

    /** A seat is lost when a join, sent again with its key, does not give it back. */
    record Outcome(long moves, long joins, long seatsLost) {
        @Override
        public String toString() {
            return moves + " acknowledged moves: none lost, and none made twice. Of " + joins + " joins sent again, "
                    + seatsLost + " did not get their seat.";
        }
    }

    private Faults(List<ServerProcess> servers) {
        this.servers = servers;
    }

    public static void main(String[] arguments) throws IOException, InterruptedException, SQLException {
        int faults = Integer.parseInt(arguments[1]);
        for (Path jar : Jars.chosen()) {
            System.out.println(jar + ", " + faults + " faults: " + measure(jar, arguments[0], faults));
        }
    }

    private static Record measure(Path jar, String kind, int faults)
            throws IOException, InterruptedException, SQLException {
        Path folder = Files.createTempDirectory(Path.of("dev/benchmarks/target"), "faults");
        return switch (kind) {
            case "sqlite" -> onSqlite(jar, folder, faults);
            case "deaf" -> Pressure.deafSpectators(jar, folder, faults);
            case "costly" -> Pressure.costlyRules(jar, folder, faults);
            default -> withPostgres(jar, kind, faults);
        };
    }

    private static Record withPostgres(Path jar, String kind, int faults)
            throws IOException, InterruptedException, SQLException {
        try (Postgres postgres = Postgres.launch().orElseThrow()) {
            return kind.equals("postgres")
                    ? onPostgres(jar, postgres, faults)
                    : Stalls.run(
                            jar,
                            postgres.newDatabase(),
                            Stalls.Kind.valueOf(kind.toUpperCase(Locale.ROOT)),
                            STALL,
                            faults);
        }
    }

    /** Throws if a move is lost or made twice. */
    static Outcome onSqlite(Path jar, Path folder, int faults) throws IOException, InterruptedException {
        try (ServerProcess server = Jars.serve(jar, folder.resolve("games.db"))) {
            return new Faults(List.of(server)).run(faults, Optional.empty());
        }
    }

    static Outcome onPostgres(Path jar, Postgres postgres, int faults) throws IOException, InterruptedException {
        String database = postgres.newDatabase();
        try (ServerProcess one = Jars.serve(jar, database);
                ServerProcess other = Jars.serve(jar, database)) {
            return new Faults(List.of(one, other)).run(faults, Optional.of(postgres));
        }
    }

    private Outcome run(int faults, Optional<Postgres> postgres) throws IOException, InterruptedException {
        List<CompletableFuture<Void>> players = Stream.generate(() -> CompletableFuture.runAsync(this::playGames, pool))
                .limit(PLAYERS)
                .toList();
        try {
            for (int fault = 0; fault < faults; fault++) {
                long enough = acknowledged.sum() + ThreadLocalRandom.current().nextInt(50, 200);
                while (acknowledged.sum() < enough && players.stream().noneMatch(CompletableFuture::isDone)) {
                    Thread.sleep(5);
                }
                if (postgres.isPresent() && fault % 3 == 1) {
                    postgres.get().crash();
                    postgres.get().start();
                } else {
                    servers.get(fault % servers.size()).kill();
                    servers.get(fault % servers.size()).start();
                }
            }
        } finally {
            done = true;
        }
        try {
            players.forEach(CompletableFuture::join);
            played.forEach((seat, cells) -> require(
                    insist(client -> client.get(seat, ""))
                            .ok()
                            .get("shots")
                            .findValuesAsText("cell")
                            .equals(cells),
                    "The shots of " + seat.game() + " are not " + cells));
        } finally {
            pool.shutdownNow();
        }
        return new Outcome(acknowledged.sum(), joins.sum(), seatsLost.sum());
    }

    private void playGames() {
        while (!done) {
            Client.Ticket first = Client.Ticket.of(
                    insist(client -> client.post("/api/games", "{}")).ok());
            String key = UUID.randomUUID().toString();
            Function<Client, Client.Answer> join = client -> client.postWithKey(first.game() + "/join", "{}", key);
            Client.Answer joined = insist(join);
            // Few answers are lost to a kill, so every join is sent again as if its answer had been.
            boolean kept = joined.status() == 200 && insist(join).json().equals(joined.json());
            joins.increment();
            seatsLost.add(kept ? 0 : 1);
            if (joined.status() != 409) {
                play(List.of(first, Client.Ticket.of(joined.ok())));
            }
        }
    }

    private void play(List<Client.Ticket> seats) {
        seats.forEach(seat ->
                insist(client -> client.post(seat, "/fleet", Client.FLEET)).ok());
        List<String> cells = new ArrayList<>();
        for (int shot = 0; shot < SHOTS_A_GAME && !done; shot++) {
            Client.Ticket seat = seats.get(shot % 2);
            int version = FIRST_SHOT + shot;
            String cell = (char) ('A' + shot / 20) + "" + (shot / 2 % 10 + 1);
            String rival = (char) ('I' + shot / 20) + cell.substring(1);
            CompletableFuture<Client.Answer> second =
                    CompletableFuture.supplyAsync(() -> insist(client -> client.fire(seat, version, rival)), pool);
            int status = insist(client -> client.fire(seat, version, cell)).status();
            require(
                    status + second.join().status() == 200 + 409,
                    "Two shots for one turn got " + status + " and " + second.join());
            cells.add(status == 200 ? cell : rival);
            acknowledged.increment();
        }
        played.put(seats.get(0), cells);
    }

    /** Asks any server, as a load balancer would, until one gives a verdict. */
    private Client.Answer insist(Function<Client, Client.Answer> request) {
        return insist(() -> request.apply(new Client(
                servers.get(ThreadLocalRandom.current().nextInt(servers.size())).address())));
    }

    static Client.Answer insist(Supplier<Client.Answer> request) {
        for (int tries = 0; tries < 2400; tries++) {
            Client.Answer answer = request.get();
            if (answer.status() != 0 && answer.status() != 503) {
                return answer;
            }
            LockSupport.parkNanos(MILLISECONDS.toNanos(50));
        }
        throw new IllegalStateException("Service did not resume.");
    }

    static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalStateException(otherwise);
        }
    }
}

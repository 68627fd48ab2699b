package battleship.benchmarks.server;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import battleship.testbed.Client;
import battleship.testbed.Postgres;
import battleship.testbed.ServerProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Kills servers, and PostgreSQL, while games are played, and checks that no acknowledged move is lost or made twice. Each
 * turn is fired twice at once, at different cells. Arguments: sqlite or postgres, and the number of faults.
 */
public final class Faults {
    private static final int PLAYERS = 8;
    private static final int FIRST_SHOT = 4;
    private static final int SHOTS_A_GAME = 40;

    private final List<ServerProcess> servers;
    private final ExecutorService pool = Executors.newCachedThreadPool();
    private final LongAdder acknowledged = new LongAdder();
    private final Map<Client.Ticket, List<String>> played = new ConcurrentHashMap<>();
    private volatile boolean done;

    private Faults(List<ServerProcess> servers) {
        this.servers = servers;
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        int faults = Integer.parseInt(arguments[1]);
        long moves;
        if (arguments[0].equals("postgres")) {
            try (Postgres postgres = Postgres.launch().orElseThrow()) {
                moves = onPostgres(Path.of(""), postgres, faults);
            }
        } else {
            moves = onSqlite(Path.of(""), Files.createTempDirectory(Path.of("benchmarks/target"), "faults"), faults);
        }
        System.out.println(faults + " faults, " + moves + " acknowledged moves: none lost, and none made twice.");
    }

    /** Gives the number of moves that were acknowledged, or throws. */
    static long onSqlite(Path checkout, Path folder, int faults) throws IOException, InterruptedException {
        try (ServerProcess server = new ServerProcess(
                checkout,
                "--no-address-limits",
                "--db",
                folder.resolve("games.db").toString())) {
            return new Faults(List.of(server)).run(faults, Optional.empty());
        }
    }

    static long onPostgres(Path checkout, Postgres postgres, int faults) throws IOException, InterruptedException {
        String database = postgres.newDatabase();
        try (ServerProcess one = new ServerProcess(checkout, "--no-address-limits", "--db", database);
                ServerProcess other = new ServerProcess(checkout, "--no-address-limits", "--db", database)) {
            return new Faults(List.of(one, other)).run(faults, Optional.of(postgres));
        }
    }

    private long run(int faults, Optional<Postgres> postgres) throws IOException, InterruptedException {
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
        return acknowledged.sum();
    }

    private void playGames() {
        while (!done) {
            Client.Ticket first = Client.Ticket.of(
                    insist(client -> client.post("/api/games", "{}")).ok());
            Client.Answer joined = insist(client -> client.post(first.game() + "/join", "{}"));
            // A join whose answer was lost has taken the seat, and nobody has its token.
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
        for (int tries = 0; tries < 2400; tries++) {
            Client.Answer answer = request.apply(
                    new Client(servers.get(ThreadLocalRandom.current().nextInt(servers.size()))
                            .address()));
            if (answer.status() != 0 && answer.status() != 503) {
                return answer;
            }
            LockSupport.parkNanos(MILLISECONDS.toNanos(50));
        }
        throw new IllegalStateException("Service did not resume.");
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalStateException(otherwise);
        }
    }
}

package battleship.benchmarks.server;

import static battleship.benchmarks.server.Faults.insist;
import static battleship.benchmarks.server.Faults.require;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import battleship.testbed.Client;
import battleship.testbed.ServerProcess;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Stalls one of two servers on PostgreSQL in the middle of a write, a join and a shot by turns. The player sends it
 * again to the other server, the survivor, where other games are being played and timed.
 */
final class Stalls {
    private static final int BYSTANDERS = 4;
    private static final long HELD_UP_MILLIS = 1000;

    /** Where the write stalls. */
    enum Kind {
        /** The server is stopped between its INSERT and its COMMIT. */
        FROZEN("IMMEDIATE"),
        /** The COMMIT itself takes long. */
        SLOW("DEFERRED");

        private final String triggerTime;

        Kind(String triggerTime) {
            this.triggerTime = triggerTime;
        }
    }

    /** The requests are those of the other games. */
    record Outcome(int seatsLost, long requests, long heldUp, long refused, long slowestMillis) {
        @Override
        public String toString() {
            return seatsLost + " seats lost. Of " + requests + " requests in other games on the survivor, " + refused
                    + " were refused and " + heldUp + " took over a second; the slowest took " + slowestMillis + " ms.";
        }
    }

    private final Kind kind;
    private final Duration length;
    private final ServerProcess stalled;
    private final Client survivor;
    private final Statement sql;
    private final ExecutorService pool = Executors.newCachedThreadPool();
    private final LongSummaryStatistics millis = new LongSummaryStatistics();
    private long heldUp;
    private long refused;
    private volatile boolean measuring;
    private volatile boolean done;

    private Stalls(Kind kind, Duration length, ServerProcess stalled, Client survivor, Statement sql) {
        this.kind = kind;
        this.length = length;
        this.stalled = stalled;
        this.survivor = survivor;
        this.sql = sql;
    }

    /** Throws if a shot is lost or made twice. */
    static Outcome run(Path jar, String database, Kind kind, Duration length, int faults)
            throws IOException, InterruptedException, SQLException {
        try (ServerProcess one = Jars.serve(jar, database);
                ServerProcess other = Jars.serve(jar, database);
                Connection connection = DriverManager.getConnection(database);
                Statement sql = connection.createStatement()) {
            return new Stalls(kind, length, one, new Client(other.address()), sql).run(faults);
        }
    }

    private Outcome run(int faults) throws IOException, InterruptedException, SQLException {
        // The trigger sleeps on the first write to the game in "stall". A sequence counts outside transactions.
        sql.execute("""
                CREATE TABLE stall (game TEXT);
                CREATE SEQUENCE writes;
                CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
                    IF EXISTS (SELECT FROM stall WHERE game = NEW.game) THEN
                        IF nextval('writes') = 1 THEN PERFORM pg_sleep(%s); END IF;
                    END IF;
                    RETURN NULL;
                END $$;
                CREATE CONSTRAINT TRIGGER stall AFTER INSERT ON moves DEFERRABLE INITIALLY %s
                    FOR EACH ROW EXECUTE FUNCTION stall()""".formatted(kind == Kind.FROZEN ? 0.5 : length.toMillis() / 1000.0, kind.triggerTime));
        // So that loading classes is not taken for waiting.
        List<Client.Ticket> warmUp = survivor.battle("{}");
        survivor.fire(warmUp.get(0), 4, "A1").ok();
        List<CompletableFuture<Void>> bystanders = Stream.generate(
                        () -> CompletableFuture.runAsync(this::playOtherGames, pool))
                .limit(BYSTANDERS)
                .toList();
        int seatsLost = 0;
        try {
            for (int fault = 0; fault < faults; fault++) {
                if (fault % 2 == 0) {
                    seatsLost += keepsItsSeat() ? 0 : 1;
                } else {
                    requireOneShot();
                }
            }
            done = true;
            bystanders.forEach(CompletableFuture::join);
        } finally {
            done = true;
            pool.shutdownNow();
        }
        return new Outcome(seatsLost, millis.getCount(), heldUp, refused, millis.getMax());
    }

    private boolean keepsItsSeat() throws IOException, InterruptedException, SQLException {
        Client.Ticket host = new Client(stalled.address()).create("{}");
        String key = UUID.randomUUID().toString();
        List<Client.Answer> answers = stall(host, client -> client.postWithKey(host.game() + "/join", "{}", key));
        Client.Answer retried = answers.get(1);
        return retried.status() == 200
                && (answers.get(0).status() != 200 || answers.get(0).json().equals(retried.json()))
                && insist(() -> survivor.get(Client.Ticket.of(retried.json()), ""))
                                .status()
                        == 200;
    }

    private void requireOneShot() throws IOException, InterruptedException, SQLException {
        Client.Ticket seat = new Client(stalled.address()).battle("{}").get(0);
        stall(seat, client -> client.fire(seat, 4, "A1")).get(1).ok();
        for (Client client : List.of(survivor, new Client(stalled.address()))) {
            List<String> cells =
                    insist(() -> client.fire(seat, 4, "A1")).ok().get("shots").findValuesAsText("cell");
            require(cells.equals(List.of("A1")), "A stalled shot left " + cells);
        }
    }

    /** Gives the stalled server's answer, and the survivor's. */
    private List<Client.Answer> stall(Client.Ticket game, Function<Client, Client.Answer> request)
            throws IOException, InterruptedException, SQLException {
        sql.execute("DELETE FROM stall; SELECT setval('writes', 1, false); INSERT INTO stall VALUES ('"
                + game.game().replaceFirst(".*/", "") + "')");
        CompletableFuture<Client.Answer> first =
                CompletableFuture.supplyAsync(() -> request.apply(new Client(stalled.address())), pool);
        while (!hasStalled()) {
            require(!first.isDone() || hasStalled(), "The write was answered without reaching the trigger.");
            Thread.sleep(5);
        }
        if (kind == Kind.FROZEN) {
            stalled.freeze();
        }
        measuring = true;
        CompletableFuture<Client.Answer> again =
                CompletableFuture.supplyAsync(() -> insist(() -> request.apply(survivor)), pool);
        Thread.sleep(length.toMillis());
        measuring = false;
        if (kind == Kind.FROZEN) {
            stalled.thaw();
        }
        return List.of(first.join(), again.join());
    }

    private boolean hasStalled() throws SQLException {
        try (ResultSet row = sql.executeQuery("SELECT is_called FROM writes")) {
            return row.next() && row.getBoolean(1);
        }
    }

    private void playOtherGames() {
        while (!done) {
            Client.Ticket seat =
                    Client.Ticket.of(timed(() -> survivor.post("/api/games", "{'rules':'solo-6','players':['human']}"))
                            .ok());
            // Its ships have ten cells, so ten shots can always be fired.
            int start = timed(() -> survivor.get(seat, "")).ok().get("version").asInt();
            for (int shot = 0; shot < 10 && !done; shot++) {
                int version = start + shot;
                String cell = "AB".charAt(shot / 5) + "" + shot % 5;
                timed(() -> survivor.fire(seat, version, cell)).ok();
            }
        }
    }

    /** A request counts if any of it fell within a stall. */
    private Client.Answer timed(Supplier<Client.Answer> request) {
        return insist(() -> {
            boolean began = measuring;
            long start = System.nanoTime();
            Client.Answer answer = request.get();
            if (began || measuring || System.nanoTime() - start > length.toNanos()) {
                count(answer, NANOSECONDS.toMillis(System.nanoTime() - start));
            }
            return answer;
        });
    }

    private synchronized void count(Client.Answer answer, long took) {
        millis.accept(took);
        heldUp += took > HELD_UP_MILLIS ? 1 : 0;
        refused += answer.status() == 0 || answer.status() >= 500 ? 1 : 0;
    }
}

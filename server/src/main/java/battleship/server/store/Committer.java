package battleship.server.store;

import static java.util.Comparator.comparing;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import battleship.formats.json.Json;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;

/** Writes in groups: whatever arrives during one commit goes into the next, so a slow disk costs time and not rate. */
final class Committer implements AutoCloseable {
    private static final int MOST_IN_A_GROUP = 1000;
    private static final int PATIENCE_SECONDS = 5;

    private static final String ADD_GAME =
            "INSERT INTO games (id, setup, clock_seconds, access, previous, created_at, phase) VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING";
    private static final String ADD_MOVE =
            "INSERT INTO moves (game, version, move, secret, made_at) SELECT id, ?, ?, ?, ? FROM games WHERE id = ? ON CONFLICT DO NOTHING";
    private static final String SET_STANDING = "UPDATE games SET phase = ?, due_at = ? WHERE id = ?";

    private final Database database;
    private final BlockingQueue<Write> queue = new ArrayBlockingQueue<>(10_000);
    private final Thread thread = new Thread(this::commitGroups, "committer");
    private volatile boolean closed;

    /** A new game with its first moves, or one more move. It is all written or none. */
    record Write(
            String game,
            Optional<StoredGame> created,
            List<StoredMove> moves,
            Optional<Standing> standing,
            CompletableFuture<Boolean> won) {}

    Committer(Database database) {
        this.database = database;
        thread.setDaemon(true);
        thread.start();
    }

    /** Returns once the write is durable, or has lost to another for the same game or version. */
    boolean write(Write write) {
        if (closed || !queue.offer(write)) {
            throw new Unavailable("The server is too busy to store a move. Try again.");
        }
        try {
            return write.won().get(PATIENCE_SECONDS, SECONDS);
        } catch (ExecutionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(failure);
        } catch (TimeoutException | InterruptedException slow) {
            write.won().cancel(false);
            throw new Unavailable("The database is not answering. Send the same request again.");
        }
    }

    @Override
    public void close() {
        closed = true;
        try {
            thread.join(SECONDS.toMillis(PATIENCE_SECONDS));
        } catch (InterruptedException hurry) {
            Thread.currentThread().interrupt();
        }
    }

    private void commitGroups() {
        try {
            while (!closed || !queue.isEmpty()) {
                Write first = queue.poll(100, MILLISECONDS);
                if (first != null) {
                    List<Write> group = new ArrayList<>(List.of(first));
                    queue.drainTo(group, MOST_IN_A_GROUP);
                    group.removeIf(write -> write.won().isCancelled());
                    commit(group);
                }
            }
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
        }
    }

    private void commit(List<Write> group) {
        // Servers that lock rows in the same order do not deadlock.
        group.sort(comparing(Write::game));
        try {
            boolean[] won = database.with(connection -> {
                connection.setAutoCommit(false);
                boolean[] winners = insert(group, connection);
                connection.commit();
                return winners;
            });
            for (int at = 0; at < won.length; at++) {
                group.get(at).won().complete(won[at]);
            }
        } catch (RuntimeException failure) {
            group.forEach(write -> write.won().completeExceptionally(failure));
        }
    }

    private static boolean[] insert(List<Write> group, Connection connection) throws SQLException {
        boolean[] won = new boolean[group.size()];
        List<Integer> owners = new ArrayList<>();
        try (PreparedStatement moves = connection.prepareStatement(ADD_MOVE)) {
            for (int at = 0; at < won.length; at++) {
                Write write = group.get(at);
                won[at] = write.created().isEmpty()
                        || addGame(write.created().get(), write.standing().orElseThrow(), connection);
                for (StoredMove move : won[at] ? write.moves() : List.<StoredMove>of()) {
                    Database.bound(moves, move.version(), move.move(), move.secret(), move.madeAt(), write.game())
                            .addBatch();
                    owners.add(at);
                }
            }
            int[] inserted = moves.executeBatch();
            for (int row = 0; row < inserted.length; row++) {
                won[owners.get(row)] &= inserted[row] == 1;
            }
        }
        try (PreparedStatement standings = connection.prepareStatement(SET_STANDING)) {
            for (int at = 0; at < won.length; at++) {
                Optional<Standing> standing = group.get(at).standing();
                if (won[at] && standing.isPresent()) {
                    OptionalLong due = standing.get().dueAt();
                    Database.bound(
                                    standings,
                                    Json.word(standing.get().phase()),
                                    due.isPresent() ? due.getAsLong() : null,
                                    group.get(at).game())
                            .addBatch();
                }
            }
            standings.executeBatch();
        }
        return won;
    }

    private static boolean addGame(StoredGame game, Standing standing, Connection connection) throws SQLException {
        try (PreparedStatement add = connection.prepareStatement(ADD_GAME)) {
            return Database.bound(
                                    add,
                                    game.id(),
                                    game.setup(),
                                    game.clockSeconds(),
                                    Json.word(game.access()),
                                    game.previous().orElse(null),
                                    game.createdAt(),
                                    Json.word(standing.phase()))
                            .executeUpdate()
                    == 1;
        }
    }
}

package battleship.server.database;

import battleship.rules.words.Message;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** Any call may throw {@link Unavailable}. A write that does may or may not have been made. */
public final class Database implements AutoCloseable {

    private static final int VALUES_AT_A_TIME = 500;

    private final Connections connections;
    private final Committer committer;
    private final AtomicInteger tokensEnded = new AtomicInteger();
    private volatile String secret = "";
    private volatile Consumer<String> lateWrites = game -> {};

    private Database(Connections connections) {
        this.connections = connections;
        committer = new Committer(connections, game -> lateWrites.accept(game));
    }

    /** Opens an SQLite file or a PostgreSQL address, and brings its tables up to date. */
    public static Database open(String where) {
        return new Database(Connections.open(where, true));
    }

    /** For a command that works while a server runs. It takes no lock, and changes no table's shape. */
    public static Database openBesideAServer(String where) {
        return new Database(Connections.open(where, false));
    }

    /** Whether other servers may be using it too. */
    public boolean isShared() {
        return connections.isShared();
    }

    /** Returns once the change is durable; or false, if it has lost to another and nothing was stored. */
    public boolean apply(Change change) {
        return apply("", change);
    }

    /** The same for a change to one game. */
    public boolean apply(String game, Change change) {
        return committer.write(game, change);
    }

    /** The listener hears of a game whose write threw, and then was made after all. It must not block. */
    public void onLateWrite(Consumer<String> listener) {
        lateWrites = listener;
    }

    /** Whoever remembers that a token or a key is good must ask again once this has risen. */
    public int timesTokensEnded() {
        return tokensEnded.get();
    }

    public void noteTokensEnded() {
        tokensEnded.incrementAndGet();
    }

    /** A random text that the servers of this database share. It is made when it is first needed. */
    public String secret() {
        while (secret.isEmpty()) {
            first(String.class, "SELECT secret FROM secrets")
                    .ifPresentOrElse(
                            stored -> secret = stored,
                            () -> apply(Change.update(
                                    "INSERT INTO secrets VALUES (1, ?) ON CONFLICT DO NOTHING", Secrets.next())));
        }
        return secret;
    }

    /** Leaves no trace in SQLite's files of what has been removed. Says whether it could, just now. */
    public boolean eraseThePast() {
        return connections.emptyTheLog();
    }

    /** Throws unless the database can be read, and writes are not failing. */
    public void check() {
        texts("SELECT id FROM games WHERE id = ''");
        if (committer.isFailing()) {
            throw new Unavailable(Message.of("problem.cannot-store"));
        }
    }

    /** Finishes the writes that are waiting. */
    @Override
    public void close() {
        committer.close();
        connections.close();
    }

    Connection ownConnection() throws SQLException {
        return connections.ownConnection();
    }

    public static String placesFor(List<String> values) {
        return "(" + String.join(", ", Collections.nCopies(values.size(), "?")) + ")";
    }

    /** A row becomes a record by the names of its columns, or anything else by its first column. */
    public <T> List<T> list(Class<T> type, String sql, Object... parameters) {
        return connections.with(handle ->
                handle.select(sql, Write.plain(parameters)).mapTo(type).list());
    }

    public <T> Optional<T> first(Class<T> type, String sql, Object... parameters) {
        return list(type, sql, parameters).stream().findFirst();
    }

    public List<String> texts(String sql, Object... parameters) {
        return list(String.class, sql, parameters);
    }

    /** By the first column. A value that is no record is the second. */
    public <K, V> Map<K, V> map(Class<K> key, Class<V> value, String sql, Object... parameters) {
        return connections.with(handle -> handle.select(sql, Write.plain(parameters))
                .reduceRows(new LinkedHashMap<>(), (map, row) -> {
                    map.put(row.getColumn(1, key), value.isRecord() ? row.getRow(value) : row.getColumn(2, value));
                    return map;
                }));
    }

    /** For a query that ends in IN, with any number of values. */
    public <T> List<T> among(Class<T> type, String sql, List<String> values) {
        List<T> found = new ArrayList<>();
        for (int from = 0; from < values.size(); from += VALUES_AT_A_TIME) {
            List<String> some = values.subList(from, Math.min(values.size(), from + VALUES_AT_A_TIME));
            found.addAll(list(type, sql + placesFor(some), some.toArray()));
        }
        return found;
    }
}

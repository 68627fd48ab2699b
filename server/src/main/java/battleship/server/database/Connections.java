package battleship.server.database;

import battleship.formats.input.BadInput;
import battleship.rules.Seat;
import battleship.rules.words.Message;
import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.exception.FlywayValidateException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.generic.GenericTypes;
import org.jdbi.v3.core.mapper.RowMapperFactory;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;
import org.jdbi.v3.core.statement.TemplateEngine;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A pool of connections to a database whose tables are up to date. */
final class Connections implements AutoCloseable {

    /** A server that froze halfway through sending a batch does not count as idle. */
    private static final String END_FROZEN =
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND usename = current_user AND application_name = 'battleship write' AND wait_event = 'ClientRead' AND xact_start < now() - interval '3s'";

    private static final String POSTGRES = "jdbc:postgresql:";
    private static final Logger LOG = LoggerFactory.getLogger(Connections.class);

    private static final String LOCK_NOT_AVAILABLE = "55P03";

    /** PostgreSQL would wait for a lock for ever, and let a server that has frozen or vanished keep its own. */
    private static final String TRANSACTION_LIMITS =
            "SET LOCAL lock_timeout = '2ms'; SET LOCAL idle_in_transaction_session_timeout = '3s'; SET LOCAL application_name = 'battleship write'";

    private final HikariDataSource pool;
    private final Jdbi jdbi;
    private final Runnable unlock;
    private final AtomicLong lastComplaint = new AtomicLong();

    private Connections(HikariDataSource pool, Runnable unlock) {
        this.pool = pool;
        this.unlock = unlock;
        jdbi = Jdbi.create(pool)
                .setTemplateEngine(TemplateEngine.NOP)
                .registerColumnMapper(
                        Seat.class,
                        (row, column, context) ->
                                Seat.forPlayers(row.getInt(column) + 1).get(row.getInt(column)))
                .registerRowMapper((RowMapperFactory) (type, config) -> Optional.of(GenericTypes.getErasedType(type))
                        .filter(Class::isRecord)
                        .map(ConstructorMapper::of));
    }

    /** The complaint never repeats an address, which may hold a password. */
    static Connections open(String where, boolean toServe) {
        boolean shared = where.startsWith(POSTGRES);
        if (!shared && (where.isBlank() || where.startsWith("jdbc:") || where.contains("://"))) {
            throw new BadInput("--db is a file for SQLite, or an address that starts with " + POSTGRES);
        }
        if (!shared && !toServe && !Files.isRegularFile(Path.of(where))) {
            throw new BadInput("There is no database at " + where + ". Name the server's with --db or --config.");
        }
        HikariConfig config = shared ? postgres(where) : sqlite(Path.of(where));
        // A file is never out of reach, so a wait for it is only a crowd's turn-taking.
        config.setConnectionTimeout(shared ? 1500 : 10_000);
        config.setValidationTimeout(1000);
        Runnable unlock = shared || !toServe ? () -> {} : SqliteLock.take(Path.of(where))::release;
        HikariDataSource pool = null;
        try {
            pool = new HikariDataSource(config);
            Flyway tables = Flyway.configure()
                    .dataSource(pool)
                    .locations("classpath:battleship/server/migrations")
                    .placeholders(Map.of("clustered", shared ? "" : " WITHOUT ROWID"))
                    .ignoreMigrationPatterns(new String[0])
                    .load();
            if (toServe) {
                tables.migrate();
            } else if (tables.info().pending().length > 0) {
                throw new IllegalStateException(
                        "Its tables are not up to date. Start this release's server on it first.");
            } else {
                tables.validate();
            }
            // Only now is it known to be ours, and not some other file that was named by mistake.
            if (toServe && !shared) {
                OwnerOnly.restrictDatabase(Path.of(where));
            }
            return new Connections(pool, unlock);
        } catch (RuntimeException failure) {
            if (pool != null) {
                pool.close();
            }
            unlock.run();
            throw new BadInput("Cannot use the database" + (shared ? "" : " " + where) + ": "
                    + explain(failure).replace(where, "--db"));
        }
    }

    /** Whether other servers may be using it too. */
    boolean isShared() {
        return pool.getJdbcUrl().startsWith(POSTGRES);
    }

    @Override
    public void close() {
        pool.close();
        unlock.run();
    }

    <T> T with(Function<Handle, T> work) {
        try (Handle handle = jdbi.open()) {
            try {
                return work.apply(handle);
            } catch (JdbiException failure) {
                // On a full disk SQLite ends the transaction itself, and its driver never notices.
                pool.evictConnection(handle.getConnection());
                throw failure;
            }
        } catch (JdbiException failure) {
            complain(failure);
            throw new Unavailable(Message.of("problem.no-database"));
        }
    }

    /** Does the work in one transaction; or none of it, if it meets a lock that another server holds. */
    <T> Optional<T> unlessLocked(Function<Handle, T> work) {
        return with(handle -> {
            try {
                return handle.inTransaction(open -> {
                    if (isShared()) {
                        open.execute(TRANSACTION_LIMITS);
                    }
                    return Optional.of(work.apply(open));
                });
            } catch (JdbiException failure) {
                if (failure.getCause() instanceof SQLException cause
                        && LOCK_NOT_AVAILABLE.equals(cause.getSQLState())) {
                    return Optional.empty();
                }
                throw failure;
            }
        });
    }

    void endFrozenTransactions() {
        with(handle -> handle.execute(END_FROZEN));
    }

    /** SQLite's log holds rows as they once were. Says whether it is empty now: a long read, such as a backup, keeps it. */
    boolean emptyTheLog() {
        if (isShared()) {
            return true;
        }
        try (Connection connection = ownConnection();
                Statement statement = connection.createStatement()) {
            // Moves wait for as long as this does.
            statement.execute("PRAGMA busy_timeout = 50");
            try (ResultSet busy = statement.executeQuery("PRAGMA wal_checkpoint(TRUNCATE)")) {
                return busy.next() && busy.getInt(1) == 0;
            }
        } catch (SQLException failure) {
            complain(failure);
            return false;
        }
    }

    /** One that is not the pool's, to hold for long. */
    Connection ownConnection() throws SQLException {
        return DriverManager.getConnection(pool.getJdbcUrl(), pool.getDataSourceProperties());
    }

    /** At most every ten seconds, and not while the server is stopping. */
    private void complain(Exception failure) {
        long now = System.currentTimeMillis();
        if (!pool.isClosed()
                && !Thread.currentThread().isInterrupted()
                && lastComplaint.getAndUpdate(last -> now - last > 10_000 ? now : last) < now - 10_000) {
            LOG.warn("The database failed: {}", Failures.rootCause(failure));
        }
    }

    private static HikariConfig postgres(String address) {
        java.util.logging.Logger.getLogger("org.postgresql").setLevel(java.util.logging.Level.OFF);
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(address);
        config.setMaximumPoolSize(8);
        config.setMinimumIdle(2);
        config.addDataSourceProperty("socketTimeout", "10");
        config.addDataSourceProperty("connectTimeout", "3");
        config.addDataSourceProperty("logServerErrorDetail", "false");
        return config;
    }

    private static HikariConfig sqlite(Path file) {
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl("jdbc:sqlite:" + file.toAbsolutePath().toUri());
        config.setMaximumPoolSize(4);
        config.addDataSourceProperty("journal_mode", "WAL");
        config.addDataSourceProperty("synchronous", "FULL");
        config.addDataSourceProperty("busy_timeout", "2000");
        // Or a forgotten name would stay in the file's free space.
        config.addDataSourceProperty("secure_delete", "true");
        // In KiB. Each live game's moves are on a page of their own.
        config.addDataSourceProperty("cache_size", "-32768");
        config.addDataSourceProperty("jdbc.get_generated_keys", "false");
        return config;
    }

    private static String explain(Throwable failure) {
        if (failure instanceof FlywayValidateException) {
            return "Its tables are from a newer Battleship, or have been changed.";
        }
        if (String.valueOf(failure.getMessage()).contains("non-empty schema")) {
            return "It holds another program's tables.";
        }
        if (String.valueOf(failure.getMessage()).contains("Failed to get driver")) {
            return "The address is not of the form jdbc:postgresql://HOST:PORT/DATABASE?user=NAME.";
        }
        return failure instanceof SQLException || failure.getCause() == null
                ? String.valueOf(failure.getMessage()).lines().findFirst().orElse("")
                : explain(failure.getCause());
    }
}

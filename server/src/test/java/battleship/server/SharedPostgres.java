package battleship.server;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import battleship.testbed.Postgres;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Optional;

/** One PostgreSQL for all of this process's tests, since starting one costs more than most of them. */
final class SharedPostgres {
    private static Optional<Postgres> postgres = Optional.empty();
    private static String reused = "";

    private SharedPostgres() {}

    static synchronized Postgres get() throws IOException {
        if (postgres.isEmpty()) {
            postgres = Postgres.launch();
            assumeTrue(postgres.isPresent(), "PostgreSQL is not installed");
            Runtime.getRuntime().addShutdownHook(new Thread(SharedPostgres::stop));
        }
        return postgres.get();
    }

    /** Today's tables with no rows, for a test that changes nothing but rows. */
    static synchronized String emptied() throws IOException, SQLException {
        reused = reused.isEmpty() ? get().newDatabase() + "&options=-c%20synchronous_commit=off" : reused;
        try (Connection connection = DriverManager.getConnection(reused);
                Statement statement = connection.createStatement()) {
            statement.execute(
                    "DO $$ DECLARE name text; BEGIN FOR name IN SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename NOT LIKE 'flyway%' LOOP EXECUTE 'DELETE FROM ' || name; END LOOP; END $$");
        }
        return reused;
    }

    private static void stop() {
        try {
            postgres.orElseThrow().close();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}

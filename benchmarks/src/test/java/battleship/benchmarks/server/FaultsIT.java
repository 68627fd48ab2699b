package battleship.benchmarks.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import battleship.testbed.Postgres;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(240)
class FaultsIT {
    private static final Path CHECKOUT = Path.of(System.getProperty("checkout"));

    @Test
    void sqliteLosesNoMoveToAKill(@TempDir Path folder) throws Exception {
        assertThat(Faults.onSqlite(CHECKOUT, folder, 2)).isGreaterThanOrEqualTo(100);
    }

    @Test
    void twoServersLoseNoMoveToAKillOrADatabaseCrash() throws Exception {
        Optional<Postgres> installed = Postgres.launch();
        assumeTrue(installed.isPresent(), "PostgreSQL is not installed");
        try (Postgres postgres = installed.get()) {
            assertThat(Faults.onPostgres(CHECKOUT, postgres, 2)).isGreaterThanOrEqualTo(100);
        }
    }
}

package battleship.benchmarks.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import battleship.testbed.Postgres;
import battleship.testbed.ServerProcess;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Tag("long")
@Timeout(240)
class FaultsIT {
    private static final Path JAR = Path.of(System.getProperty("checkout"), "app/target/battleship.jar");

    @Test
    void sqliteLosesNoMoveOrSeatToAKill(@TempDir Path folder) throws Exception {
        assertNothingLost(Faults.onSqlite(JAR, folder, 2));
    }

    @Test
    void twoServersLoseNoMoveOrSeatToAKillOrADatabaseCrash() throws Exception {
        try (Postgres postgres = postgres()) {
            assertNothingLost(Faults.onPostgres(JAR, postgres, 2));
        }
    }

    /** The stall outlasts the five seconds for which a server waits for a write, so a game that is held up is refused. */
    @ParameterizedTest
    @EnumSource
    void aStalledJoinKeepsItsSeatAndOtherGamesGoOn(Stalls.Kind kind) throws Exception {
        try (Postgres postgres = postgres()) {
            Stalls.Outcome outcome = Stalls.run(JAR, postgres.newDatabase(), kind, Duration.ofSeconds(6), 1);

            assertThat(outcome.seatsLost()).as("%s", outcome).isZero();
            assertThat(outcome.refused()).as("%s", outcome).isZero();
            assertThat(outcome.requests()).isPositive();
        }
    }

    @Test
    void spectatorsWhoNeverReadStopNeitherTheirGameNorAnother(@TempDir Path folder) throws Exception {
        assertThat(Pressure.deafSpectators(JAR, folder, 900)).isEqualTo(new Pressure.Deaf(true, 200, 200));
    }

    @Test
    void theLoadGeneratorHearsOfItsShots(@TempDir Path folder) throws Exception {
        try (ServerProcess server = Jars.serve(JAR, folder.resolve("games.db"));
                Crowd crowd = new Crowd(server.port, true)) {
            crowd.seat(20, true);

            assertThat(crowd.play(40, 20).medianMillis()).isPositive();
        }
    }

    private static void assertNothingLost(Faults.Outcome outcome) {
        assertThat(outcome.moves()).isGreaterThanOrEqualTo(100);
        assertThat(outcome.seatsLost()).as("%s", outcome).isZero();
    }

    private static Postgres postgres() throws IOException {
        Optional<Postgres> installed = Postgres.launch();
        assumeTrue(installed.isPresent(), "PostgreSQL is not installed");
        return installed.get();
    }
}

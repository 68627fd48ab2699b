package battleship.server.database;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import org.junit.jupiter.api.Test;

class FailuresTest {
    @Test
    void theRootCauseIsNamedWithoutAMessageThatCouldQuoteAFleet() {
        assertThat(Failures.rootCause(new IllegalStateException(new OutOfMemoryError("Java heap space"))))
                .isEqualTo("java.lang.OutOfMemoryError: Java heap space");
        assertThat(Failures.rootCause(new SQLException(
                        "Batch entry 0: A1 B1", "53100", new SQLException("No space left on device", "53100"))))
                .isEqualTo("SQLSTATE 53100, No space left on device");
        assertThat(Failures.rootCause(new SQLException("Key (A1 B1) exists", "23505")))
                .isEqualTo("SQLSTATE 23505");
        assertThat(Failures.rootCause(new IllegalArgumentException("Carrier A1")))
                .doesNotContain("A1");
    }
}

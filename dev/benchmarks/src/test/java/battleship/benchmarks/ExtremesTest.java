package battleship.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("long")
class ExtremesTest {
    /** A job has a day, so that only memory decides. */
    @Test
    void extremeRulesFitTheHeapAndHoldNoMoreThanTheyClaim() throws Exception {
        Process search = Extremes.underACap("2", "21", "20", "86400")
                .redirectErrorStream(true)
                .start();
        String printed = new String(search.getInputStream().readAllBytes(), UTF_8);

        assertThat(search.waitFor()).as(printed).isZero();
        assertThat(printed).contains("fleet", "move", "hint", "odds", "review");
    }
}

package battleship.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class SeedsTest {
    /** The start of what sha256sum gives for "1 start 0". */
    private static final long DIGEST = 0xd34c521239a7da2bL;

    @Test
    void aBotIsToldOnlyADigestOfItsSeed() {
        try (ProcessBot bot = new ProcessBot(
                "echo ready $BATTLESHIP_SEED; read -r _", 1, Launch.plain(Duration.ofSeconds(20)), line -> {})) {
            assertThat(bot.greet()).isEqualTo(Long.toString(DIGEST >>> 1));
        }
    }

    @Test
    void aDefaultSeedIsAsLargeAsJsonCarriesExactly() {
        assertThat(LongStream.generate(Seeds::unguessable).limit(100).max().orElseThrow())
                .isBetween(1L << 52, (1L << 53) - 1);
    }
}

package battleship.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ForfeitTest {
    private static Forfeit.Account crash(String... errors) {
        return new Forfeit.Account(Forfeit.Cause.CRASH, "crash.", "", List.of(errors));
    }

    @Test
    void oneLineNamesTheErrorWhereverTheTraceHasIt() {
        assertThat(crash("Exception in thread \"main\" Oops", "    at Mine.error(Mine.java:7)")
                        .brief())
                .endsWith("Oops");
        assertThat(crash("TypeError: oops", "    at fire (mine.js:7:1)", "Node.js v20")
                        .brief())
                .endsWith("TypeError: oops");
        assertThat(crash("thinking", "giving up").brief()).endsWith("giving up");
    }

    @Test
    void crashesAreAlikeWhenTheirTracesAre() {
        String likeness = crash("trying E5", "  File \"mine.py\", line 7", "KeyError: (4, 4)")
                .likeness();

        assertThat(crash("trying A1", "  File \"mine.py\", line 7", "KeyError: (-1, 0)")
                        .likeness())
                .isEqualTo(likeness);
        assertThat(crash("trying E5", "  File \"mine.py\", line 9", "KeyError: (4, 4)")
                        .likeness())
                .isNotEqualTo(likeness);
    }
}

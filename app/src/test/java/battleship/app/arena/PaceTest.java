package battleship.app.arena;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.console.draw.Medium;
import battleship.terminal.Io;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class PaceTest {
    /** Of a hundred games, each of which takes so many seconds. */
    private static String said(Medium medium, int games, double seconds) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        PrintStream printer = new PrintStream(err, true, UTF_8);
        AtomicLong clock = new AtomicLong();
        Pace pace = new Pace(
                new Io(InputStream.nullInputStream(), printer, printer, medium, Path.of("")),
                clock::get,
                "Games",
                done -> 100);
        for (int game = 0; game < games; game++) {
            clock.addAndGet((long) (seconds * 1e9));
            pace.step();
        }
        pace.end();
        return err.toString(UTF_8);
    }

    @Test
    void aShortRunSaysNothing() {
        assertThat(said(Medium.PIPE, 100, 0.09)).isEmpty();
        assertThat(said(Medium.TERMINAL, 100, 0.009)).isEmpty();
    }

    @Test
    void aLongRunHasALineNowAndThen() {
        assertThat(said(Medium.PIPE, 60, 2).lines())
                .containsExactly(
                        "Games: 5 of 100, about 3 min left",
                        "Games: 20 of 100, about 3 min left",
                        "Games: 35 of 100, about 2 min left",
                        "Games: 50 of 100, about 2 min left");
    }

    @Test
    void aTerminalHasOneLineWhichIsErased() {
        assertThat(said(Medium.TERMINAL, 2, 0.5)).isEqualTo("\r\u001b[KGames: 2 of 100, about 49 s left\r\u001b[K");
    }
}

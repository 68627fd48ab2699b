package battleship.formats.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class LineReaderTest {
    @Test
    void aLineOverTheLimitIsReportedAndTheNextIsIntact() throws IOException {
        String longest = "x".repeat(LineReader.LIMIT);
        LineReader reader = new LineReader(new ByteArrayInputStream(
                (longest + "\r\n" + longest + "y\n" + longest.repeat(5) + "\nné").getBytes(UTF_8)));

        assertThat(reader.next()).isEqualTo(new LineReader.Line(longest, LineReader.End.NEWLINE));
        for (int overlong = 0; overlong < 2; overlong++) {
            assertThat(reader.next().end()).isEqualTo(LineReader.End.TOO_LONG);
            reader.skipLine();
        }
        assertThat(reader.next()).isEqualTo(new LineReader.Line("né", LineReader.End.END_OF_INPUT));
        assertThat(reader.next()).isNull();
    }
}

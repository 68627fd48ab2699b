package battleship.formats.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextFileTest {
    private static String read(byte[] bytes) throws IOException {
        return TextFile.read(new ByteArrayInputStream(bytes));
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, false", "UTF-8, true", "UTF-16LE, true", "UTF-16BE, true", "windows-1252, false"})
    void everyEncodingOfNotepadGivesTheSameText(String charset, boolean marked) throws IOException {
        assertThat(read(((marked ? "\uFEFF" : "") + "Frégate\r\nA1\r").getBytes(charset)))
                .isEqualTo("Frégate\nA1\n");
    }

    @Test
    void aBoardInUtf8IsNotTakenForAnotherEncoding() throws IOException {
        String board = " 1 · · · · · · · · ■ ·\n".repeat(10);

        assertThat(TextFile.read(new ByteArrayInputStream(board.getBytes(UTF_8))))
                .isEqualTo(board);
    }

    @Test
    void theLimitIsOneMebibyte() throws IOException {
        assertThat(read("x".repeat(1 << 20).getBytes(UTF_8))).hasSize(1 << 20);
        assertThatThrownBy(() -> read("x".repeat((1 << 20) + 1).getBytes(UTF_8)))
                .hasMessageContaining("1 MiB");
    }

    @Test
    void aFaultNamesTheFile(@TempDir Path folder) {
        assertThatThrownBy(() -> TextFile.read(folder.resolve("none"), text -> text))
                .hasMessageContainingAll("none", "No such file");
        assertThatThrownBy(() -> read(new byte[] {1, 2, 0, 0})).hasMessageContaining("not a text file");
    }

    @Test
    void utf16WithoutItsMarkIsToldHowToBeSaved() {
        assertThatThrownBy(() -> read("Carrier A1 down".getBytes("UTF-16LE")))
                .hasMessageContainingAll("UTF-16 without a byte-order mark", "Save it as UTF-8");
    }

    @Test
    void anEmptyFileIsEmptyText() throws IOException {
        assertThat(read(new byte[0])).isEmpty();
        assertThat(read("\uFEFF".getBytes(UTF_8))).isEmpty();
        assertThat(read("\uFEFF\r\n".getBytes("UTF-16LE"))).isEqualTo("\n");
    }
}

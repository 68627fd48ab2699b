package battleship.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ShellTest {
    @Test
    void aPathWithSpacesOrQuotesCanBePasted() {
        assertThat(Shell.lookingBackAt(Path.of("/Application Support/Ada's.jsonl"))
                        .english())
                .endsWith("replay '/Application Support/Ada'\\''s.jsonl'");
        assertThat(Shell.lookingBackAt(Path.of("games/one.jsonl")).english()).endsWith("replay games/one.jsonl");
    }
}

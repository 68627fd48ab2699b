package battleship.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.console.draw.Medium;
import battleship.formats.json.Json;
import battleship.rules.Preset;
import battleship.terminal.Io;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Arrays;

/** One run of the program, in this process. */
public record Run(int status, String out, String err) {
    public static Run of(Path dataFolder, String typed, Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Io io = new Io(
                new ByteArrayInputStream(typed.getBytes(UTF_8)),
                new PrintStream(out, true, UTF_8),
                new PrintStream(err, true, UTF_8),
                Medium.PIPE,
                dataFolder);
        int status = Main.run(io, Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    public static String everyCell(Preset preset) {
        return preset.rules().board().cells().stream()
                .map(preset.rules().cellNames()::name)
                .collect(joining("\n", "", "\n"));
    }

    /** The output of a run that went well. On a busy machine, the arena may have had time to tell its pace. */
    public String ok() {
        assertThat(err.replaceAll("(?m)^(Games|Checks|Reviews): \\d+ of \\d+, about .* left\\R", ""))
                .isEmpty();
        assertThat(status).isZero();
        return out;
    }

    public JsonNode json() {
        return Json.readObject(ok());
    }

    /** The complaint of a run with bad input. */
    public String refused() {
        assertThat(status).as(err).isEqualTo(2);
        assertThat(err).doesNotContain("Exception", "\tat ", "\u001b");
        return err;
    }
}

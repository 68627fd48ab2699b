package battleship.app.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.app.Launcher;
import battleship.formats.input.BadInput;
import battleship.server.Club;
import battleship.server.Settings;
import battleship.terminal.Io;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class SettingsFileTest {
    @TempDir
    Path folder;

    private Settings settings(String file, Map<String, String> environment, String... flags) throws IOException {
        Files.writeString(folder.resolve("server.toml"), file);
        ServeCommand serve = new ServeCommand(Io.system());
        new CommandLine(serve).parseArgs(flags);
        return serve.settings(SettingsFile.read(null, environment, folder));
    }

    @Test
    void aFlagIsOverTheEnvironmentWhichIsOverTheFile() throws IOException {
        Settings settings = settings(
                "port = 1\nname = 'File'\ncontact = 'File'\nprivacy = 'File'\nlobby = true\nchat = false\ndb = 'club.db'",
                Map.of(
                        "BATTLESHIP_PORT",
                        "2",
                        "BATTLESHIP_NAME",
                        "Variable",
                        "BATTLESHIP_CONTACT",
                        "Variable",
                        "BATTLESHIP_PRIVACY",
                        "",
                        "BATTLESHIP_PASSWORD",
                        "a$$b",
                        "BATTLESHIP_LOBBY",
                        "on"),
                "--name",
                "Flag",
                "--no-lobby");

        assertThat(settings.port()).isEqualTo(2);
        assertThat(settings.club()).isEqualTo(new Club("Flag", "Variable", "File", "a$$b", false, false));
        assertThat(settings.database()).isEqualTo(folder.resolve("club.db").toString());
        assertThat(settings("chat = false", Map.of(), "--chat").club().hasChat())
                .isTrue();
    }

    @Test
    void aFileInTheDataFolderBecomesItsOwnersAloneAndNoOtherDoes(@TempDir Path elsewhere) throws IOException {
        Path inside = folder.resolve("server.toml");
        Path outside = elsewhere.resolve("server.toml");
        for (Path file : List.of(inside, outside)) {
            Files.setPosixFilePermissions(
                    Files.writeString(file, "password = 'sesame'"), PosixFilePermissions.fromString("rw-r-----"));
            SettingsFile.read(file, Map.of(), folder).keepPrivate();
        }

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(inside)))
                .isEqualTo("rw-------");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(outside)))
                .isEqualTo("rw-r-----");
    }

    @Test
    void theExampleHasTheDefaults() throws IOException {
        String example = Files.readString(Launcher.CHECKOUT.resolve("deploy/server.toml"));

        assertThat(settings(example, Map.of())).isEqualTo(settings("", Map.of()));
        assertThat(settings(example.replaceAll("(?m)^# (?!A server)", ""), Map.of())
                        .club()
                        .name())
                .isEqualTo("Harbour Club");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "pasword = 'x' | line 2 | password",
                "port = 70000 | port is from 0 to 65535 | 70000",
                "lobby = 'no' | line 2 | true or false",
                "password = 90210 | line 2 | quotation marks",
                "password = sesame | line 2 | TOML"
            })
    void aFaultNamesTheFileAndNeverASecret(String line, String place, String advice) {
        assertThatThrownBy(() -> settings("# Ours\n" + line, Map.of()))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("server.toml", place, advice)
                .hasMessageNotContainingAny("90210", "sesame");
    }

    @Test
    void aFaultInTheEnvironmentNamesItsVariable() {
        assertThatThrownBy(() -> settings("", Map.of("BATTLESHIP_CHAT", "maybe")))
                .hasMessageContaining("BATTLESHIP_CHAT");
        assertThatThrownBy(() -> settings("", Map.of("BATTLESHIP_KEEP_DAYS", "0")))
                .hasMessageContaining("BATTLESHIP_KEEP_DAYS");
        assertThatThrownBy(() -> settings("", Map.of("BATTLESHIP_CONFIG", "none.toml")))
                .hasMessageContaining("none.toml");
    }
}

package battleship.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Labels;
import battleship.rules.Preset;
import battleship.rules.game.Game;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The two modules with no conditionals are a whole game: here they play with nothing else on the class path. */
class MainTest {
    @TempDir
    Path folder;

    private String play(List<String> typed, String... arguments)
            throws IOException, InterruptedException, URISyntaxException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx64m",
                "-cp",
                location(Main.class) + File.pathSeparator + location(Game.class),
                Main.class.getName()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectInput(Files.write(folder.resolve("typed"), typed).toFile())
                .redirectErrorStream(true);
        builder.environment().put("LC_ALL", "C");
        Process game = builder.start();
        String printed = new String(game.getInputStream().readAllBytes(), UTF_8);
        assertThat(game.waitFor()).as(printed).isZero();
        return printed;
    }

    private static Path location(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }

    @Test
    void twoPeoplePlayClassic() throws Exception {
        List<String> typed = new ArrayList<>(List.of("1", "random", "", "random", ""));
        Preset.CLASSIC.rules().board().cells().stream()
                .map(Labels.COLUMN_LETTERS::name)
                .forEach(cell -> typed.addAll(List.of(cell, "", cell, "")));

        assertThat(play(typed)).containsPattern("Player \\d wins!").contains("17 hits", "Rematch?");
    }

    @Test
    void onePersonPlaysTheSoloGame() throws Exception {
        List<String> typed = Preset.SOLO_6.rules().board().cells().stream()
                .map(Labels.ROW_LETTERS_FROM_ZERO::name)
                .toList();

        assertThat(play(typed, "solo", "6")).contains("🚢", "🔵", "🟠").endsWith("========\n");
    }
}

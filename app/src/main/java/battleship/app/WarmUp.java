package battleship.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.console.draw.Medium;
import battleship.terminal.Io;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Runs the everyday commands in the given folder, so that the launcher can archive the classes that they load. */
public final class WarmUp {
    private WarmUp() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createDirectories(Path.of(arguments[0]));
        String record = folder.resolve("game.jsonl").toString();
        String rules = Files.writeString(
                        folder.resolve("rules.toml"),
                        "columns = 3\nrows = 3\n[[ship]]\nname = 'Tug'\nlength = 2\ncount = 2")
                .toString();
        Io.system();
        Main.loadAGame();
        run(folder, "1\n1\n1\nA1 down\nrandom\nA1\n");
        run(folder, "random\nE5\n", "play");
        run(folder, "4\nA1\n", "solo");
        run(folder, "A1 down\nrandom\nA1\nhint\nB1\n", "play", "--rules", rules, "--save", record);
        run(folder, "", "review", record);
        run(folder, "A1 miss\n", "odds", "--rules", "solo-5", "--json");
    }

    private static void run(Path folder, String typed, String... arguments) {
        Main.run(
                new Io(new ByteArrayInputStream(typed.getBytes(UTF_8)), System.out, System.err, Medium.PIPE, folder),
                arguments);
    }
}

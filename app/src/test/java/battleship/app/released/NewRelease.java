package battleship.app.released;

import battleship.app.Commands;
import battleship.server.Server;
import battleship.testbed.Client;
import battleship.testbed.Postgres;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Writes a release's folder. It is run once, by name, on that release's code: see docs/contributing.md. */
@EnabledIfSystemProperty(named = "release", matches = ".+")
class NewRelease {
    private static final String HOUSE_RULES = """
            name = "Harbour ⚓"
            columns = 9
            rows = 7
            touching = false
            turn = "salvo"
            named = "every-hit"
            labels = "row-letters"
            [[ship]]
            name = "Båt"
            length = 2
            count = 2
            [[ship]]
            name = "Long Hook"
            shape = "#.\\n#.\\n##"
            """;

    private static final String WEAPONS = """
            name = "Fog"
            columns = 8
            rows = 8
            turn = "again-after-hit"
            sinkings = "untold"
            [[weapon]]
            name = "Flèche"
            kind = "strike"
            shape = "#..\\n.##"
            uses = 2
            [[weapon]]
            name = "Eel"
            kind = "torpedo"
            [[weapon]]
            name = "Ping"
            kind = "scan"
            shape = "##\\n##"
            uses = 3
            """;

    @Test
    void write(@TempDir Path scratch) throws Exception {
        Release release = new Release(Files.createDirectory(Release.FOLDERS.resolve(System.getProperty("release"))));
        Files.write(release.file("java-api.txt"), JavaFacts.today());
        Files.write(release.file("commands.txt"), CommandFacts.of("battleship", Commands.all()));
        for (Map.Entry<String, String> rules :
                Map.of("house.toml", HOUSE_RULES, "weapons.toml", WEAPONS).entrySet()) {
            Path typed = Files.writeString(scratch.resolve(rules.getKey()), rules.getValue());
            Files.writeString(release.file(rules.getKey()), Commands.output("rules", typed));
        }
        Files.write(release.file("output.txt"), OutputFacts.today(release));
        try (Server server = Players.serve(scratch.resolve("sqlite.db").toString())) {
            Client client = new Client(server.address());
            Files.writeString(
                    release.file("openapi.json"),
                    client.get("/api/openapi.json").ok() + "\n");
            // The games come last, so that no clock runs out after they are described.
            Files.write(release.file("sqlite-club.jsonl"), SampleClub.play(client));
            Files.write(release.file("sqlite.jsonl"), SampleGames.play(client));
        }
        Files.copy(scratch.resolve("sqlite.db"), release.file("sqlite.db"));
        try (Postgres postgres = Postgres.launch().orElseThrow()) {
            String database = postgres.newDatabase();
            try (Server server = Players.serve(database)) {
                Client client = new Client(server.address());
                Files.write(release.file("postgres-club.jsonl"), SampleClub.play(client));
                Files.write(release.file("postgres.jsonl"), SampleGames.play(client));
            }
            postgres.client(
                    "pg_dump", database, "--no-owner", "--no-privileges", "--file=" + release.file("postgres.sql"));
        }
        writeSums(release);
    }

    private static void writeSums(Release release) throws IOException {
        List<String> sums = new ArrayList<>();
        for (Path folder : List.of(
                release.folder(),
                Release.CHECKOUT.resolve("app/src/test/resources/records"),
                Release.CHECKOUT.resolve("server/src/main/resources/battleship/server/migrations"))) {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                    sums.add(Release.sha256(Files.readAllBytes(file)) + "  " + Release.CHECKOUT.relativize(file));
                }
            }
        }
        Files.write(release.file("SHA256SUMS"), sums);
    }
}

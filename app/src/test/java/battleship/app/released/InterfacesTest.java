package battleship.app.released;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.app.Commands;
import battleship.server.Server;
import battleship.testbed.Client;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** What each release offered to programs is still offered. */
@ParameterizedClass
@MethodSource("battleship.app.released.Release#all")
class InterfacesTest {
    /** Removed on purpose, after a release had deprecated them. The changelog gives each one's replacement. */
    private static final List<String> WITHDRAWN =
            List.of("Cells has Cells and(Cells)", "ShipType has java.util.List<Ship> berths(Cells)");

    private final Release release;

    InterfacesTest(Release release) {
        this.release = release;
    }

    @Test
    void theJavaApi() throws IOException {
        List<String> today = JavaFacts.today();
        assertThat(today).doesNotContainAnyElementsOf(WITHDRAWN);
        assertKept(
                release.lines("java-api.txt").stream()
                        .filter(fact -> !WITHDRAWN.contains(fact))
                        .toList(),
                today);
    }

    @Test
    void theCommandsAndTheirFlags() throws IOException {
        assertKept(release.lines("commands.txt"), CommandFacts.of("battleship", Commands.all()));
    }

    @Test
    void theOpenApiDocument(@TempDir Path folder) throws IOException {
        try (Server server = Players.serve(folder.resolve("server.db").toString())) {
            assertKept(
                    OpenApiFacts.of(Client.parse(Files.readString(release.file("openapi.json")))).stream()
                            // No page of the docs showed these two routes. The changelog names them.
                            .filter(fact -> !fact.matches("(?i)(\\w+ )?/api(/games/\\{\\w*})?/chart\\b.*"))
                            .toList(),
                    OpenApiFacts.of(new Client(server.address())
                            .get("/api/openapi.json")
                            .ok()));
        }
    }

    @Test
    void thePresetsTheRulesFilesAndTheirSeededFleets() throws IOException {
        // These dense fleets are drawn another way since 1.2.0, so a seed gives others. The changelog says so.
        List<String> kept = release.lines("output.txt").stream()
                .filter(fact -> !(release.isBefore("1.2.0") && fact.matches("fleet (russian|polish|brazilian)\\b.*")))
                .toList();
        assertKept(kept, OutputFacts.today(release));
    }

    @Test
    void itsMigrationsAndFixturesAreUnedited() throws IOException {
        List<String> sums = new ArrayList<>(release.lines("SHA256SUMS"));
        sums.addAll(release.lines("devices/SHA256SUMS"));
        assertThat(sums).anyMatch(sum -> sum.endsWith("/V1__games.sql"));
        for (String sum : sums) {
            String file = sum.substring(sum.indexOf("  ") + 2);
            assertThat(Release.sha256(Files.readAllBytes(Release.CHECKOUT.resolve(file))) + "  " + file)
                    .as("A released file is never edited")
                    .isEqualTo(sum);
        }
    }

    private static void assertKept(List<String> released, List<String> today) {
        assertThat(released).isNotEmpty();
        // Two fleets could share the first commitment, so views no longer have it. The changelog says so.
        assertThat(Breaks.between(released, today))
                .filteredOn(broken -> !broken.matches("No longer: .*\\.commitment( is string)?"))
                .isEmpty();
    }
}

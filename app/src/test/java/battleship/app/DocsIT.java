package battleship.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import battleship.rules.Preset;
import battleship.server.Server;
import battleship.testbed.Client;
import battleship.testbed.Postgres;
import battleship.testbed.Programs;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs the shell blocks of the README and the docs as written, in a folder that looks like the checkout. */
@Timeout(300)
class DocsIT {
    /** By how the line starts. */
    private static final Map<String, String> NOT_RUN = Map.of(
            "./mvnw verify", "It is what runs this test.",
            "./battleship dojo check rules", "NoConditionalsTest does that.",
            "./battleship serve --host 0.0.0.0", "It would open the machine to its network.");

    @TempDir
    Path folder;

    private final Map<String, String> environment = new HashMap<>();

    @BeforeEach
    void linkToTheCheckout() throws IOException {
        Files.createDirectories(folder.resolve("app/target"));
        try (Stream<Path> built = Files.list(Launcher.CHECKOUT.resolve("app/target"))) {
            for (Path file : Stream.concat(
                            Stream.of("battleship", "bots", "dojo").map(Launcher.CHECKOUT::resolve),
                            built.filter(each -> each.toString().matches(".*\\.(jar|tar\\.gz)")))
                    .toList()) {
                Files.createSymbolicLink(folder.resolve(Launcher.CHECKOUT.relativize(file)), file);
            }
        }
        environment.put("JDK_JAVA_OPTIONS", "-XX:TieredStopAtLevel=1");
        environment.put(
                "PATH", Path.of(System.getProperty("java.home"), "bin") + File.pathSeparator + System.getenv("PATH"));
    }

    /** Each test below also checks how many blocks its page has, so a new block cannot go unrun. */
    @Test
    void noOtherPageHasCommands() throws IOException {
        List<String> pages = new ArrayList<>(List.of("../README.md"));
        pages.addAll(List.of(Launcher.CHECKOUT.resolve("docs").toFile().list((in, name) -> name.endsWith(".md"))));
        Map<String, String> commands = new HashMap<>();
        for (String page : pages) {
            List<String> blocks = DocsTest.blocks(page, "(?:sh|bash|shell|console)");
            assertThat(blocks).isEqualTo(DocsTest.blocks(page, "sh"));
            blocks.forEach(block -> commands.merge(page, block, String::concat));
        }

        assertThat(commands)
                .containsOnlyKeys(
                        "../README.md",
                        "api.md",
                        "bots.md",
                        "coach.md",
                        "contests.md",
                        "hosting.md",
                        "assignment.md",
                        "dojo.md",
                        "no-conditionals.md",
                        "playing.md",
                        "publishing.md");
        assertThat(String.join("", commands.values())).contains(NOT_RUN.keySet());
    }

    @Test
    void theReadmeOpensTheMenu() throws Exception {
        assertThat(run(blocks("../README.md", 1).get(0), "")).contains("Battleship");
    }

    @Test
    void theApiExampleFiresAShot() throws Exception {
        String block = blocks("api.md", 1).get(0);
        assumeTrue(Stream.of("curl", "jq")
                .allMatch(name -> Programs.find(name, List.of(name), List.of()).isPresent()));
        assertThat(block).containsOnlyOnce("http").contains("http://127.0.0.1:8080");

        try (Server server = Servers.start(folder.resolve("games.db"))) {
            assertThat(run(block.replace("http://127.0.0.1:8080", server.address()), ""))
                    .startsWith("3\n")
                    .contains("\"cell\": \"E5\"");
        }
    }

    @Test
    void theStarterBotIsCheckedAndMeasured() throws Exception {
        List<String> blocks = blocks("bots.md", 5);

        assertThat(run(blocks.get(0), "")).contains("medium", "hard");
        assertThat(folder.resolve("duel.html")).isNotEmptyFile();
        assertThat(run(blocks.get(1), "")).contains("Better after");
        assertThat(run(blocks.get(2), "random\nA1\n")).contains("Python starter (bot) fired");
        assertThat(run(blocks.get(3), "")).contains("keeps the protocol");
        assertThat(run(blocks.get(4), "")).contains("Mean place");
    }

    @Test
    void aClassHasItsContest() throws Exception {
        Bots.assumeInstalled("bwrap");
        Bots.assumeInstalled("node");

        assertThat(run(blocks("contests.md", 1).get(0), "")).contains("ada", "bo", "Set aside: cy.");
        assertThat(folder.resolve("games/game-01-ada-v-bo.jsonl")).isNotEmptyFile();
    }

    @Test
    void aDojoIsPreparedAndItsAnswersArePlayed() throws Exception {
        List<String> blocks = blocks("dojo.md", 2);
        Bots.assumeInstalled("python3");

        assertThat(run(blocks.get(0), "")).contains("kata/README.md", "The kata is done, and both extras.");
        assertThat(run(blocks.get(1), "B2 down\n")).isEqualTo("ok\n");
    }

    @Test
    void theGameWithNoConditionalsRunsOnItsOwn() throws Exception {
        assertThat(run(blocks("no-conditionals.md", 1).get(0), Run.everyCell(Preset.CLASSIC)))
                .contains("Battleship");
    }

    @Test
    void theAssignmentIsSet() throws Exception {
        assertThat(run(blocks("assignment.md", 2).get(0), "")).contains("solo/README.md", "│ A │ -  │ 🟠 │ -  │");
    }

    @Tag("long")
    @Test
    void theAssignmentIsMarked() throws Exception {
        Stream.of("bwrap", "npm").forEach(Bots::assumeInstalled);
        Path ada = Files.createDirectories(folder.resolve("class/ada"));
        Path students = Launcher.CHECKOUT.resolve("app/src/test/resources/students");
        Files.copy(students.resolve("sync.mjs"), ada.resolve("main.mjs"));
        Files.copy(students.resolve("ships.mjs"), ada.resolve("ships.mjs"));
        Files.copy(Launcher.CHECKOUT.resolve("console/src/test/resources/you-win.txt"), ada.resolve("you-win.txt"));

        assertThat(run(blocks("assignment.md", 2).get(1), "")).contains("1 of 1 passed every point.");
        assertThat(folder.resolve("marks.csv")).isNotEmptyFile();
    }

    /** {@link PackageIT} runs the same package without its own runtime. */
    @Tag("long")
    @Test
    void thePackageGetsARuntimeOfItsOwn() throws Exception {
        assertThat(run(blocks("playing.md", 1).get(0), "")).matches("battleship [\\d.]+\n");
    }

    @Test
    void theSiteIsWritten() throws Exception {
        run(blocks("publishing.md", 1).get(0), "");

        assertThat(folder.resolve("public/index.html")).isNotEmptyFile();
    }

    @Tag("long")
    @Test
    void anSqliteBackupIsRestoredAfterACrash() throws Exception {
        List<String> blocks = blocks("hosting.md", 6);
        String serve = "exec " + blocks.get(0).replace("./battleship serve ", "./battleship serve --port 0 ");
        List<Client.Ticket> seats;
        Process server = shell(serve).start();
        try {
            Client client = clientOf(server);
            seats = client.battle("{}");
            client.fire(seats.get(0), 4, "A1").ok();
            assertThat(run(blocks.get(1), "")).contains("battle  classic", "No reports.", "after 365 days");
            run(blocks.get(2), "");
            client.fire(seats.get(1), 5, "B2").ok();
        } finally {
            server.destroyForcibly().waitFor();
        }

        run(blocks.get(3), "");

        server = shell(serve).start();
        try {
            assertGoesOnFromTheBackup(clientOf(server), seats);
        } finally {
            server.destroyForcibly().waitFor();
        }
    }

    @Tag("long")
    @Test
    void aPostgresDumpIsRestored() throws Exception {
        List<String> blocks = blocks("hosting.md", 6);
        Optional<Postgres> installed = Postgres.launch();
        assumeTrue(installed.isPresent(), "PostgreSQL is not installed");
        try (Postgres postgres = installed.get()) {
            environment.putAll(postgres.environment());
            run("createdb battleship", "");
            List<Client.Ticket> seats;
            try (Server server = Servers.start(postgres.address("battleship"))) {
                Client client = new Client(server.address());
                seats = client.battle("{}");
                client.fire(seats.get(0), 4, "A1").ok();
                run(blocks.get(4), "");
                client.fire(seats.get(1), 5, "B2").ok();
            }
            assertThat(Files.getPosixFilePermissions(folder.resolve("battleship.dump")))
                    .isEqualTo(PosixFilePermissions.fromString("rw-------"));

            run(blocks.get(5), "");

            try (Server server = Servers.start(postgres.address("restored"))) {
                assertGoesOnFromTheBackup(new Client(server.address()), seats);
            }
        }
    }

    private static void assertGoesOnFromTheBackup(Client client, List<Client.Ticket> seats) {
        assertThat(client.fire(seats.get(1), 5, "C3").ok().get("shots").findValuesAsText("cell"))
                .containsExactly("A1", "C3");
    }

    private static Client clientOf(Process server) throws IOException {
        return new Client(
                Launcher.readUntil(server.inputReader(UTF_8), "http://").replaceFirst(".* ", ""));
    }

    @Test
    void theCoachsPagePrintsTwoPuzzles() throws Exception {
        assertThat(run(blocks("coach.md", 1).get(0), "").lines())
                .hasSize(2)
                .allMatch(line -> line.startsWith("{\"log\":["));
    }

    private static List<String> blocks(String page, int count) throws IOException {
        List<String> blocks = DocsTest.blocks(page, "sh");
        assertThat(blocks).as("Every block of %s needs a test here", page).hasSize(count);
        return blocks.stream()
                .map(block -> block.lines()
                        .filter(line -> NOT_RUN.keySet().stream().noneMatch(line::startsWith))
                        .collect(joining("\n")))
                .toList();
    }

    private ProcessBuilder shell(String script) {
        ProcessBuilder builder = new Launcher(folder).command().command("bash", "-euo", "pipefail", "-c", script);
        builder.environment().keySet().removeIf(name -> name.matches("(?i)PG.*|BATTLESHIP_.*|.*_proxy"));
        builder.environment().putAll(environment);
        return builder;
    }

    private String run(String script, String typed) throws Exception {
        Run run = new Launcher(folder).run(shell(script), typed);
        assertThat(run.status()).as("%s%n%s%s", script, run.out(), run.err()).isZero();
        return run.out();
    }
}

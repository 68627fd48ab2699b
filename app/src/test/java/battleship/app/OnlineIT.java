package battleship.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Preset;
import battleship.testbed.Programs;
import battleship.testbed.ServerProcess;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(180)
class OnlineIT {
    @TempDir
    Path folder;

    private Launcher launcher;
    private ServerProcess server;

    @BeforeEach
    void start() throws Exception {
        launcher = new Launcher(folder);
        server = new ServerProcess(
                Launcher.CHECKOUT, "--db", folder.resolve("games.db").toString());
    }

    @AfterEach
    void stop() throws IOException {
        assertThat(server.complaints()).isEmpty();
        server.close();
    }

    @Test
    void twoTerminalsFinishAGameThroughARestartAndCheckIt() throws Exception {
        Process host = launcher.command("host", server.address(), "--name", "Ada", "--fleet", "random")
                .start();
        BufferedReader hostSays = host.inputReader(UTF_8);
        String link = Launcher.readUntil(hostSays, "/g/").replaceFirst(".*http", "http");
        server.stop();
        server.start();
        try (OutputStream typing = host.getOutputStream()) {
            typing.write(Run.everyCell(Preset.CLASSIC).getBytes(UTF_8));
        }
        CompletableFuture<String> rest =
                CompletableFuture.supplyAsync(() -> hostSays.lines().collect(joining("\n")));

        String guest = launcher.run("A1 down\nrandom\n" + Run.everyCell(Preset.CLASSIC), "join", link, "--name", "Bo")
                .ok();

        assertThat(List.of(guest, rest.join()))
                .allSatisfy(said -> assertThat(said).contains("Ada fired at Bo", " wins!", "Fair play checked"));
        assertThat(launcher.run("", "replay", guest.strip().replaceFirst("(?s).* replay ", ""), "--json")
                        .json()
                        .get("phase")
                        .asText())
                .isEqualTo("over");
    }

    @Test
    void aPlayerWhoQuitsComesBackToTheSameSeat() throws Exception {
        String first = launcher.run("random\nhint\nE5\nquit\n", "host", server.address(), "--players", "human:Ada,easy")
                .ok();

        String second = launcher.run("E5\n", "join", first.strip().replaceFirst("(?s).* join ", ""))
                .ok();

        assertThat(first).contains("Try ");
        assertThat(second).contains("Ada (you)", "E5 has already been fired on");
    }

    @Test
    void whatGoesWrongIsOneClearLine() throws Exception {
        Run taken = launcher.run("", "serve", "--port", server.port);

        assertThat(taken.status()).isEqualTo(1);
        assertThat(taken.err()).hasLineCount(1).contains("already in use");
        assertThat(launcher.run("", "serve", "--db", "no/such/folder.db").refused())
                .hasLineCount(1);
        assertThat(launcher.run("", "join", server.address() + "/g/none").refused())
                .contains("no such game");
        assertThat(launcher.run("", "host", "127.0.0.1:" + Programs.freePort()).err())
                .contains("Cannot reach");
    }

    @Test
    void anUnknownHostIsNamedAsTheCause() throws Exception {
        ProcessBuilder join = launcher.command("join", "http://nowhere.invalid/g/id");
        // With a hosts file, Java asks no name server.
        join.environment().put("JAVA_OPTS", "-Djdk.net.hosts.file=" + Files.createFile(folder.resolve("hosts")));

        Run run = launcher.run(join, "");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).hasLineCount(1).contains("Cannot find the host of http://nowhere.invalid");
    }
}

package battleship.app.online;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.app.Run;
import battleship.app.Running;
import battleship.app.Servers;
import battleship.console.draw.Medium;
import battleship.server.Server;
import battleship.testbed.Programs;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class OnlineTest {
    @TempDir
    Path folder;

    private Server server;

    @BeforeEach
    void start() throws IOException {
        server = Servers.start(folder.resolve("games.db"));
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private Run run(String typed, Object... arguments) {
        return Run.of(folder, typed, arguments);
    }

    private int port() {
        return URI.create(server.address()).getPort();
    }

    @Test
    void twoTerminalsFinishAGameThroughARestartAndCheckIt() throws Exception {
        String rules = Files.writeString(
                        folder.resolve("small.toml"),
                        "columns = 3\nrows = 3\n[[ship]]\nname = 'Tug'\nlength = 2\ncount = 2")
                .toString();
        String shots = "A1 A2 A3 B1 B2 B3 C1 C2 C3".replace(' ', '\n');
        Running host = new Running(
                folder, Medium.PIPE, "host", server.address(), "--name", "Ada", "--fleet", "random", "--rules", rules);
        String link = host.see("Waiting for 1 more player").replaceFirst("(?s).*(http\\S+/g/\\w+).*", "$1");
        int port = port();
        server.close();
        server = Servers.start(port, folder.resolve("games.db"));
        host.type(shots);

        String guest =
                run("A1 down\nrandom\n" + shots, "join", link, "--name", "Bo").ok();

        assertThat(List.of(guest, host.see("Fair play checked")))
                .allSatisfy(said -> assertThat(said).contains("Ada fired at Bo", " wins!", "Fair play checked"));
        assertThat(run("", "replay", guest.strip().replaceFirst("(?s).* replay ", ""), "--json")
                        .json()
                        .get("phase")
                        .asText())
                .isEqualTo("over");
        host.type("quit");
        assertThat(host.status()).isZero();
    }

    @Test
    void aPlayerWhoQuitsComesBackToTheSameSeat() throws Exception {
        String first = run("random\nhint\nE5\nquit\n", "host", server.address(), "--players", "human:Ada,easy")
                .ok();

        String second = run("E5\n", "join", first.strip().replaceFirst("(?s).* join ", ""))
                .ok();

        assertThat(first).contains("Try ");
        assertThat(second).contains("Ada (you)", "E5 has already been fired on");
    }

    @Test
    void whatGoesWrongIsOneClearLine() throws Exception {
        Run taken = run("", "serve", "--port", port());

        assertThat(taken.status()).isEqualTo(1);
        assertThat(taken.err()).hasLineCount(1).contains("already in use");
        assertThat(run("", "serve", "--db", "no/such/folder.db").refused()).hasLineCount(1);
        assertThat(run("", "join", server.address() + "/g/none").refused()).contains("no such game");
        assertThat(run("", "host", "127.0.0.1:" + Programs.freePort()).err()).contains("Cannot reach");
    }
}

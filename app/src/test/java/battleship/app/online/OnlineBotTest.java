package battleship.app.online;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.app.Bots;
import battleship.app.Run;
import battleship.app.Servers;
import battleship.server.Server;
import battleship.testbed.Client;
import battleship.testbed.Programs;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class OnlineBotTest {
    @TempDir
    Path folder;

    private Server server;
    private Client client;
    private int port;

    @BeforeEach
    void start() throws IOException {
        port = Programs.freePort();
        serve();
    }

    @AfterEach
    void stop() throws Exception {
        server.close();
    }

    private void serve() throws IOException {
        server = Servers.start(port, folder.resolve("games.db"));
        client = new Client(server.address());
    }

    /** A person hosts a game, places a fleet and leaves. It gives the link. */
    private String host(String... options) {
        Stream<String> usual = Stream.of("host", server.address(), "--fleet", "random", "--name", "Ada");
        String said = Run.of(
                        folder,
                        "quit\n",
                        Stream.concat(usual, Stream.of(options)).toArray())
                .ok();
        return said.strip().replaceFirst("(?s).* join ", "");
    }

    private CompletableFuture<Run> join(String link, String bot) {
        return CompletableFuture.supplyAsync(
                () -> Run.of(folder, "", "join", link, "--bot", bot, Bots.PATIENT), job -> new Thread(job).start());
    }

    private JsonNode view(String link) {
        return client.get("/api/games/" + link.replaceFirst(".*/", "")).ok();
    }

    private void await(String link, String phase) throws InterruptedException {
        while (!view(link).get("phase").asText().equals(phase)) {
            Thread.sleep(20);
        }
    }

    @Test
    void aBotPlaysItsAuthorThroughARestartOfTheServer() throws Exception {
        String link = host("--rules", "tabletop");
        CompletableFuture<Run> bot = join(link, Bots.RELEASED);
        await(link, "battle");

        server.close();
        serve();
        String author = Run.of(folder, "A1\nA2\nA3\nresign\n", "join", link).ok();

        assertThat(author).contains("Python starter (bot) fired at Ada");
        assertThat(bot.join().status()).isZero();
        assertThat(bot.join().out()).contains("Python starter (bot) wins!", "Fair play checked");
        assertThat(view(link).at("/players/1/name").asText()).isEqualTo("Python starter (bot)");
    }

    @Test
    void aBotFinishesAGameOfThreeAndAFaultyOneResigns() throws Exception {
        String link = host(
                "--players",
                "human,human,human,easy",
                "--rules",
                Files.writeString(folder.resolve("small.toml"), "columns = 5\nrows = 6\nturn = \"salvo\"")
                        .toString());
        CompletableFuture<Run> sound = join(link, Bots.PYTHON);
        CompletableFuture<Run> faulty = join(link, Bots.shooter("echo fire 0 Z9"));
        await(link, "battle");
        Run.of(folder, "resign\nquit\n", "join", link).ok();

        assertThat(faulty.join().status()).isEqualTo(1);
        assertThat(faulty.join().err()).contains("Shooter (bot) forfeits by illegal-move");
        assertThat(sound.join().status()).as(sound.join().err()).isZero();
        assertThat(sound.join().out()).contains(" wins!", "Fair play checked");
        assertThat(join(link, Bots.PYTHON).join().out()).contains(" wins!");
    }

    @Test
    void aBotThatCannotPlayTakesNoSeat() {
        String link = host("--players", "human,human,easy");

        assertThat(join(link, Bots.RELEASED).join().refused()).contains("speaks protocol 1");
        assertThat(join(link, "exit 3").join().refused()).contains("did not start");
        assertThat(view(link).get("phase").asText()).isEqualTo("waiting");
        assertThat(join(host("--players", "human,easy"), Bots.PYTHON).join().refused())
                .contains("no open seat");
    }

    @Test
    void theServerRunsNobodysCommand() {
        Path ran = folder.resolve("ran");

        assertThat(Run.of(folder, "", "host", server.address(), "--players", "human,bot:touch " + ran)
                        .refused())
                .contains("is not a player");
        assertThat(ran).doesNotExist();
    }
}

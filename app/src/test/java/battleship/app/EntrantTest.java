package battleship.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.console.draw.Medium;
import battleship.server.Server;
import battleship.server.Settings;
import battleship.terminal.Io;
import battleship.testbed.Client;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A person's terminal in a tournament. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class EntrantTest {
    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    @Test
    void aRemovedGameLeadsBackToTheStandingsWhichSayWhoTookThemOut() throws Exception {
        String database = folder.resolve("games.db").toString();
        try (Server server = Server.start(
                        new Settings("127.0.0.1", 0, database, Duration.ofDays(1), Duration.ofDays(1), true, false));
                PipedOutputStream keyboard = new PipedOutputStream()) {
            Client client = new Client(server.address());
            Client organiser = client.as(client.newPlayer("Teacher"));
            String id = organiser
                    .post("/api/tournaments", "{'name':'Cup','clock':600}")
                    .ok()
                    .get("id")
                    .asText();
            String path = "/api/tournaments/" + id;
            PrintStream out = new PrintStream(screen, true, UTF_8);
            Io io = new Io(new PipedInputStream(keyboard), out, out, Medium.PIPE, folder);
            CompletableFuture<Integer> terminal = CompletableFuture.supplyAsync(
                    () -> Main.run(io, new String[] {"join", server.address() + "/t/" + id, "--name", "Ada"}),
                    job -> new Thread(job).start());
            keyboard.write("enter\n".getBytes(UTF_8));
            await("1 has entered");
            for (int others = 0; others < 3; others++) {
                client.as(client.newPlayer("Pupil")).post(path + "/enter", "").ok();
            }
            organiser.post(path + "/start", "").ok();
            await("Carrier");
            JsonNode ada = client.get(path).ok().at("/entrants/0");

            Run.of(folder, "", "admin", "remove-game", ada.get("game").asText(), "--db", database)
                    .ok();
            await("The host has removed this game.");
            organiser
                    .post(path + "/withdraw", "{'player':'" + ada.get("id").asText() + "'}")
                    .ok();
            await("The organiser took you out");

            keyboard.write("leave\n".getBytes(UTF_8));
            assertThat(terminal.join()).isZero();
            assertThat(screen.toString(UTF_8).replaceFirst("(?s).*took you out", ""))
                    .doesNotContain("Enter the tournament");
        }
    }

    private void await(String text) throws InterruptedException {
        while (!screen.toString(UTF_8).contains(text)) {
            Thread.sleep(20);
        }
    }
}

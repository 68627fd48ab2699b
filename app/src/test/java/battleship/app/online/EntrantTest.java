package battleship.app.online;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.app.Run;
import battleship.app.Running;
import battleship.app.Servers;
import battleship.console.draw.Medium;
import battleship.server.Server;
import battleship.testbed.Client;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A person's terminal in a tournament. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class EntrantTest {
    @TempDir
    Path folder;

    @Test
    void aRemovedGameLeadsBackToTheStandingsWhichSayWhoTookThemOut() throws Exception {
        String database = folder.resolve("games.db").toString();
        try (Server server = Servers.start(database)) {
            Client client = new Client(server.address());
            Client organiser = client.as(client.newPlayer("Teacher"));
            String id = organiser
                    .post("/api/tournaments", "{'name':'Cup','clock':600}")
                    .ok()
                    .get("id")
                    .asText();
            String path = "/api/tournaments/" + id;
            Running terminal = new Running(folder, Medium.PIPE, "join", server.address() + "/t/" + id, "--name", "Ada");
            terminal.type("enter");
            terminal.see("1 has entered");
            for (int others = 0; others < 3; others++) {
                client.as(client.newPlayer("Pupil")).post(path + "/enter", "").ok();
            }
            organiser.post(path + "/start", "").ok();
            terminal.see("Carrier");
            JsonNode ada = client.get(path).ok().at("/entrants/0");

            Run.of(folder, "", "admin", "remove-game", ada.get("game").asText(), "--db", database)
                    .ok();
            terminal.see("The host has removed this game.");
            organiser
                    .post(path + "/withdraw", "{'player':'" + ada.get("id").asText() + "'}")
                    .ok();
            terminal.see("The organiser took you out");

            terminal.type("leave");
            assertThat(terminal.status()).isZero();
            assertThat(terminal.see("took you out").replaceFirst("(?s).*took you out", ""))
                    .doesNotContain("Enter the tournament");
        }
    }
}

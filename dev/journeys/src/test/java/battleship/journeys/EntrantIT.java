package battleship.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.server.admin.Admin;
import battleship.testbed.Client;
import battleship.testbed.ServerProcess;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** What an entrant is told when the host or the organiser steps in. */
@Tag("long")
class EntrantIT {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    @Test
    void aRemovedGameLeadsToTheNextRoundAndWhoeverIsTakenOutIsToldSo(@TempDir Path folder) throws IOException {
        String database = folder.resolve("games.db").toString();
        try (ServerProcess server = new ServerProcess(Path.of(System.getProperty("checkout")), "--db", database);
                Admin admin = new Admin(database, System::currentTimeMillis)) {
            Client api = new Client(server.address());
            Client organiser = api.as(api.newPlayer("Teacher"));
            String id = organiser
                    .post("/api/tournaments", "{'name':'Cup','clock':600,'pause':0}")
                    .ok()
                    .get("id")
                    .asText();
            String path = "/api/tournaments/" + id;
            Visitor ada = BROWSERS.blankPhone();
            ada.page.navigate("http://" + Browsers.HOST + ":" + server.port + "/t/" + id);
            ada.press("Enter the tournament");
            ada.see("your games open by themselves");
            for (int others = 0; others < 3; others++) {
                api.as(api.newPlayer("Pupil")).post(path + "/enter", "").ok();
            }
            organiser.post(path + "/start", "").ok();
            ada.button("Ready").waitFor();
            JsonNode own = api.get(path).ok().at("/entrants/0");

            admin.removeGame(own.get("game").asText());
            ada.see("The host has removed this game.");
            ada.page.reload();
            ada.see("Your points: 0.5");
            ada.inspect("removed-game");
            api.get(path + "/games").ok().findValuesAsText("id").stream()
                    .filter(game -> !game.equals(own.get("game").asText()))
                    .forEach(admin::removeGame);
            ada.button("Ready").waitFor();

            organiser
                    .post(path + "/withdraw", "{'player':'" + own.get("id").asText() + "'}")
                    .ok();
            ada.see("The organiser took you out of the tournament.");
            ada.page.getByText("Standings").click();
            ada.page
                    .locator(".entering")
                    .getByText("The organiser took you out")
                    .waitFor();
            assertThat(ada.button("Enter the tournament").count()).isZero();
            ada.page.navigate("about:blank");
        }
    }
}

package battleship.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.testbed.Client;
import battleship.testbed.ServerProcess;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** What a browser keeps: from each release, in a backup, and when its database is closed under it. */
@Timeout(240)
class StorageIT {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    private static final String LOAD = """
            (json) => new Promise((done) => {
              const stored = JSON.parse(json);
              Object.assign(localStorage, stored.localStorage);
              const opening = indexedDB.open("battleship", 1);
              opening.onupgradeneeded = () => {
                const entries = opening.result.createObjectStore("entries");
                for (const [key, value] of Object.entries(stored.indexedDB)) entries.put(value, key);
              };
              opening.onsuccess = () => done(opening.result.close());
            })""";

    @TempDir
    Path folder;

    @Tag("long")
    @Test
    void theFirstReleasesSeatAndHouseRulesOpen() throws IOException {
        try (ServerProcess server = serverOf("1.0.0")) {
            Visitor bo = browserOf("1.0.0", server);
            bo.see("house rules · ");
            bo.press("Play the computer");
            bo.page.waitForSelector("[data-cell=H10]");
            assertThat(bo.page.locator("[data-cell]").count()).isEqualTo(80);

            openOnlineGame(bo, "D4");
            bo.resign();
            bo.see("You lose");
        }
    }

    @Test
    void allThatTheSecondReleaseKeptOpensAndComesBackFromABackup() throws IOException {
        try (ServerProcess server = serverOf("1.1.0")) {
            Visitor before = browserOf("1.1.0", server);
            before.press(before.page.getByText("My games"));
            Path backup = before.page
                    .waitForDownload(() -> before.press("Save everything"))
                    .path();
            assertHasEverything(before);

            Visitor wiped = onTheNextDay(BROWSERS.blankPhone());
            wiped.page.navigate(home(server) + "/games");
            for (int time = 0; time < 2; time++) {
                restore(wiped, backup);
                wiped.see("Games in this file: 4.");
                if (time == 0) {
                    wiped.inspect("restoring");
                }
                wiped.press(wiped.page.locator("dialog .main"));
                wiped.see("The file has been restored.");
            }
            assertHasEverything(wiped);

            // The notes of the fair-play check came too, or it could not know that the moves were Bo's own.
            openOnlineGame(wiped, "D4");
            wiped.resign();
            wiped.see("Fair play checked");

            Visitor elsewhere = BROWSERS.phone();
            elsewhere.press(elsewhere.page.getByText("My games"));
            assertRefusesOtherFiles(elsewhere, Files.readString(backup));
            restore(elsewhere, backup);
            elsewhere.see("Its player and its online games belong to " + home(server));
            elsewhere.press(elsewhere.page.locator("dialog .main"));
            elsewhere.see("The file has been restored.");
            assertThat(elsewhere.page.evaluate("JSON.stringify(localStorage)").toString())
                    .contains("Гавань")
                    .doesNotContainPattern("[0-9a-f]{64}");
        }
    }

    @Test
    void theThirdReleasesWeaponsCoachAndOnlineGameOpen() throws IOException {
        try (ServerProcess server = serverOf("1.2.0")) {
            Visitor bo = browserOf("1.2.0", server);
            assertHasWeaponsAndProgress(bo);

            openOnlineGame(bo, "Bomb H8");
            bo.resign();
            bo.see("Fair play checked");
        }
    }

    /** The format is the one that the second release's test saves and restores. */
    @Tag("long")
    @Test
    void theThirdReleasesBackupIsRestored() {
        Visitor bo = onTheNextDay(BROWSERS.blankPhone());
        bo.page.navigate("/games");
        restore(bo, devices("1.2.0").resolve("backup.json"));
        bo.press(bo.page.locator("dialog .main"));
        bo.see("The file has been restored.");
        bo.go("/");

        assertHasWeaponsAndProgress(bo);
    }

    private static void assertHasWeaponsAndProgress(Visitor bo) {
        bo.see("Your streak is 1 day.");
        bo.press(bo.page.getByText("Lessons, puzzles"));
        bo.see("Finished: 1 of 7");
        bo.see("Your puzzle rating: 722");
        bo.press("Test my fleet");
        bo.see("Favourite 1");

        bo.go("/games");
        bo.press(bo.page.getByText("Your move · on this device"));
        bo.see("You fired: Weapon 3 F8 — contact.");
        assertThat(bo.page.locator(".weapon b").allTextContents()).containsExactly("0", "1", "2");

        bo.go("/");
        bo.press("Play the computer");
        bo.press("Ready");
        bo.button("Weapon 3 ×3").waitFor();
    }

    private void assertRefusesOtherFiles(Visitor visitor, String backup) throws IOException {
        for (Map.Entry<String, String> file : Map.of(
                        backup.substring(0, 999),
                        "cut short or changed",
                        backup.replace("Гавань", "Port"),
                        "cut short or changed",
                        backup.replaceFirst("\"version\":1", "\"version\":2"),
                        "needs a newer Battleship",
                        "E5 miss",
                        "not a file from Save everything")
                .entrySet()) {
            restore(visitor, Files.writeString(folder.resolve("other.json"), file.getKey()));
            visitor.see(file.getValue());
            visitor.page.keyboard().press("Escape");
        }
        assertThat(visitor.page.locator(".games li").count()).isZero();
    }

    private static void assertHasEverything(Visitor bo) {
        bo.see("Your move · on this device");
        assertThat(bo.page.locator(".games li").count()).isEqualTo(4);
        assertThat(bo.page.locator("tbody").innerText()).matches("medium\\s+0\\s+1\\s+0");
        bo.press(bo.page.getByText("Your move · on this device"));
        bo.page.waitForSelector(".aiming [data-cell=B2]:is(.miss, .hit)");
        bo.press(bo.page.locator(".leave-game"));
        bo.see("Your streak is 1 day.");
        bo.see("Гавань · ");
        bo.press(bo.page.locator("a.me"));
        bo.see("Ada vs Bo");
        assertThat(bo.heading()).isEqualTo("Bo");
    }

    @Test
    void aGameGoesOnWhenTheBrowserClosesItsDatabase() {
        Visitor ada = BROWSERS.desktop();
        ada.press("Play the computer");
        ada.press("Ready");
        ada.awaitTurn();
        ada.page.workers().get(0).evaluate("""
                () => {
                  const { transaction } = IDBDatabase.prototype;
                  IDBDatabase.prototype.transaction = function (...given) {
                    IDBDatabase.prototype.transaction = transaction;
                    this.close();
                    return this.transaction(...given);
                  };
                }""");

        ada.press(ada.cell("E5"));
        ada.page.waitForSelector(".aiming [data-cell=E5]:is(.miss, .hit)");
        ada.page.reload();

        assertThat(ada.page.waitForSelector(".aiming [data-cell=E5]:is(.miss, .hit)"))
                .isNotNull();
    }

    @Test
    void anObjectInPlaceOfStoredTextIsNotTakenForMarkup() {
        Visitor ada = BROWSERS.desktop();
        JsonNode game = Client.parse("""
                {"id": "old", "tokens": {"0": "t"}, "at": 0, "against": "people", "result": "won",
                 "title": {"type": "u", "props": {"children": "Markup"}, "constructor": null, "__v": 1}}""");
        ada.page.evaluate("(game) => localStorage.setItem('battleship.game.old', game)", game.toString());
        ada.go("/games");
        ada.see("won · online");

        assertThat(ada.page.locator("u").count()).isZero();
    }

    private static void openOnlineGame(Visitor bo, String news) {
        bo.go("/games");
        bo.press(bo.page.getByText("Their move · online"));
        bo.page.waitForSelector(".battle");
        bo.see(news);
    }

    private static void restore(Visitor visitor, Path file) {
        visitor.page.locator("input[type=file]").last().setInputFiles(file);
    }

    private ServerProcess serverOf(String release) throws IOException {
        Path database = Files.copy(devices(release).resolve("server.db"), folder.resolve("server.db"));
        return new ServerProcess(Browsers.CHECKOUT, "--db", database.toString(), "--keep-days", "36500");
    }

    /** At the start page, with the storage that the release left. */
    private static Visitor browserOf(String release, ServerProcess server) throws IOException {
        Visitor visitor = onTheNextDay(BROWSERS.blankPhone());
        visitor.page.navigate(home(server) + "/healthz");
        visitor.page.evaluate(LOAD, Files.readString(devices(release).resolve("browser.json")));
        visitor.page.navigate(home(server));
        return visitor;
    }

    private static Visitor onTheNextDay(Visitor visitor) {
        visitor.page
                .clock()
                .setSystemTime(LocalDate.of(2027, 1, 1)
                        .atTime(12, 0)
                        .atZone(ZoneId.systemDefault())
                        .toInstant()
                        .toEpochMilli());
        return visitor;
    }

    private static String home(ServerProcess server) {
        return "http://" + Browsers.HOST + ":" + server.port;
    }

    private static Path devices(String release) {
        return Browsers.CHECKOUT.resolve("app/src/test/resources/released/" + release + "/devices");
    }
}

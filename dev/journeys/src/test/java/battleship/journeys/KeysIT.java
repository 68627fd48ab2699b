package battleship.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.testbed.Client;
import battleship.testbed.Client.Member;
import battleship.testbed.Client.Ticket;
import battleship.testbed.ServerProcess;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** A browser's player: its key is never lost, and stops working when it should. */
@Timeout(240)
class KeysIT {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    private final Client api = new Client(BROWSERS.server.address());

    @Test
    void anOpenGameLosesItsSeatWithTheKeyAndSaysWhy() {
        Visitor ada = BROWSERS.phone();
        ada.invite("Ada");
        ada.press("Ready");
        ada.page.waitForSelector(".sea .ship");
        Member player = playerOf(ada);

        api.as(player).post(player.path() + "/key", "").ok();

        ada.see("You no longer have your seat in this game. The server no longer knows this browser's player.");
        assertThat(ada.page.locator(".sea .ship").count()).isZero();
        ada.inspect("seat-lost");
    }

    @Test
    void aBannedPlayersPageSaysSo() throws IOException {
        Visitor ada = BROWSERS.phone();
        ada.invite("Ada");

        BROWSERS.admin("ban", playerOf(ada).id());

        ada.see("The host has banned you from this server.");
        assertThat(ada.page.locator(".sea .ship").count()).isZero();
    }

    @Test
    void aBrowserWhoseStorageWasClearedIsKnownAgainUntilItIsForgotten() {
        Visitor ada = BROWSERS.phone();
        String game = ada.invite("Ada");
        ada.page.evaluate("localStorage.clear()");
        ada.page.navigate(game);
        ada.button("Ready").waitFor();

        ada.page.evaluate("localStorage.clear()");
        ada.page.navigate("/me");
        ada.see("Ada vs Open seat");
        ada.press("Forget me");
        ada.press(ada.page.locator("dialog .danger"));
        ada.see("Play the computer");
        assertThat(ada.page.context().cookies()).isEmpty();
    }

    @Test
    void aVisitThatStartsAtOnesOwnPageAdoptsAGuestsSeatAndALinkKeepsThePlayerBefore() {
        Ticket seat = api.create("{'players':['human','human'],'name':'Ada'}");
        Visitor ada = BROWSERS.blankPhone();
        ada.page.addInitScript("localStorage['battleship.game.%s'] ??= JSON.stringify({id:'%1$s',at:0,tokens:{0:'%s'}})"
                .formatted(seat.game().replaceFirst(".*/", ""), seat.token()));
        ada.page.navigate("/me");
        ada.see("Ada vs Open seat");
        Member first = playerOf(ada);

        ada.page.navigate("/");
        ada.page.navigate("/me#" + api.newPlayer("Bo").key());
        ada.press("I am Bo");
        ada.see("Other players in this browser");
        ada.press(ada.page.locator("section:has-text('Other players in this browser') button"));
        ada.press("I am");
        ada.see("Ada vs Open seat");
        assertThat(playerOf(ada)).isEqualTo(first);
    }

    /** It starts three servers. Quicker tests have a lost key, an earlier player and a password, each by itself. */
    @Test
    @Tag("long")
    void aKeyOutlastsAnotherDatabaseAndAnOpenPageAsksForANewPassword(@TempDir Path folder) throws IOException {
        Path settings = Files.writeString(folder.resolve("server.toml"), "db = 'first.db'");
        try (ServerProcess server = new ServerProcess(Browsers.CHECKOUT, "--config", settings.toString())) {
            String home = "http://" + Browsers.HOST + ":" + server.port;
            Visitor ada = BROWSERS.blankPhone();
            ada.page.navigate(home);
            String game = ada.invite("Ada");
            Member first = playerOf(ada);
            ada.page.goBack();

            restart(server, settings, "db = 'second.db'");
            ada.begin("Invite a friend");
            ada.see("The server no longer knows this browser's player.");
            ada.start();
            ada.button("Ready").waitFor();
            assertThat(playerOf(ada)).isNotEqualTo(first);
            Client client = new Client(server.address());
            JsonNode tournament = client.as(playerOf(ada))
                    .post("/api/tournaments", "{'name':'Cup'}")
                    .ok();
            ada.page.navigate(home + "/t/" + tournament.get("id").asText());
            ada.see("Enter the tournament");

            restart(server, settings, "db = 'first.db'\npassword = 'new'");
            ada.page.getByLabel("Password").fill("new");
            ada.press("Come in");
            ada.see("no such tournament");
            ada.page.navigate(home + "/me");
            ada.see("Ada vs Open seat");
            assertThat(playerOf(ada)).isEqualTo(first);
            ada.page.navigate(game);
            ada.button("Ready").waitFor();
        }
    }

    private static void restart(ServerProcess server, Path settings, String text) throws IOException {
        server.kill();
        Files.write(settings, List.of(text));
        server.start();
    }

    private static Member playerOf(Visitor visitor) {
        return Member.of(Client.parse((String) visitor.page.evaluate("localStorage['battleship.player']")));
    }
}

package battleship.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.testbed.Client;
import battleship.testbed.ServerProcess;
import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Players who come back, chat, pairing and tournaments, in the browser. */
class ClubIT {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    private final Client api = new Client(BROWSERS.server.address());

    @Test
    void aPrivateLinkCarriesThePlayerAndTheirOwnInvitationKeepsTheFriendsSeat() {
        Visitor chatApp = BROWSERS.phone();
        String invitation = chatApp.invite("Ada");
        String link = privateLink(chatApp);
        chatApp.inspect("private-link");

        Visitor own = BROWSERS.blankDesktop();
        List<String> addresses = new ArrayList<>();
        own.page.onRequest(request -> addresses.add(request.url()));
        own.page.navigate(link);
        own.press("I am Ada");
        own.see("Ada vs Open seat");
        assertThat(own.page.url()).endsWith("/me");
        own.page.navigate(invitation);
        own.button("Ready").waitFor();
        assertThat(view(invitation).at("/players/1/name").isNull()).isTrue();
        assertThat(addresses).noneMatch(address -> address.contains(link.replaceFirst(".*#", "")));

        own.go("/me");
        own.press("Replace the key");
        own.press(own.page.locator("dialog .danger"));
        own.see("whoever has it is you");
        own.page.navigate(invitation);
        own.button("Ready").waitFor();
        chatApp.page.navigate(invitation);
        chatApp.see("You are invited to play");
        chatApp.page.navigate(link);
        chatApp.see("may have been replaced");
    }

    @Tag("long")
    @Test
    void aSeatFromBeforeThereWerePlayersIsAdoptedReviewedDownloadedAndForgotten() throws IOException {
        List<Client.Ticket> seats = api.battle("{'name':'Adalberta'}");
        api.fire(seats.get(0), 4, "A1").ok();
        api.fire(seats.get(1), 5, "A1").ok();
        api.post(seats.get(1), "/resign", "").ok();
        String id = seats.get(0).game().replaceFirst(".*/", "");
        Visitor ada = BROWSERS.phone();
        ada.page.evaluate(
                "([id, token]) => localStorage['battleship.game.' + id] = JSON.stringify({id, tokens: {0: token}, at: 1})",
                List.of(id, seats.get(0).token()));
        ada.page.waitForResponse("**/seat", ada.page::reload);

        ada.press(ada.page.getByRole(AriaRole.LINK, new Page.GetByRoleOptions().setName("Your page")));
        ada.see("Adalberta vs Player 2");
        ada.see("On average");
        ada.inspect("own-page");
        assertThat(Files.readString(ada.page
                        .waitForDownload(() -> ada.press("Download my data"))
                        .path()))
                .contains(id, "Carrier");
        ada.press("Forget me");
        ada.press(ada.page.locator("dialog .danger"));
        ada.see("Play the computer");

        assertThat(api.get(seats.get(1), "").body()).contains("Player 1").doesNotContain("Adalberta");
    }

    @Test
    void friendsChatMuteAndReportInARatedGame() {
        Visitor ada = BROWSERS.phone();
        ada.setUp("Invite a friend");
        ada.page.getByLabel("rated game").check();
        ada.choose("Clock", "300");
        named(ada, "Ada").start();
        ada.button("Ready").waitFor();
        Visitor bo = BROWSERS.blankDesktop();
        bo.page.navigate(ada.page.url());
        bo.see("This game is rated.");
        named(bo, "Bo").press("Join the game");
        bo.press("Ready");
        ada.press("Ready");
        ada.awaitTurn();

        bo.press("Chat");
        bo.page.getByLabel("Your message").fill("<img src=x onerror=alert(1)> hello");
        bo.press("Send");
        ada.see("<img src=x onerror=alert(1)> hello");
        ada.inspect("battle-with-chat");
        ada.press("Chat, with new messages");
        ada.inspect("chat");
        ada.page.getByLabel("Mute the others").check();
        assertThat(ada.page.locator(".said p").count()).isZero();
        ada.press("Nice shot!");
        bo.page.locator(".said").getByText("Nice shot!").waitFor();
        bo.press("Report Ada");
        bo.press("Send the report");
        bo.see("The host will see your report.");
        bo.press("Done");

        ada.fireAnywhere();
        bo.awaitTurn();
        assertThat(bo.page.title()).startsWith("Your turn");
        bo.fireAnywhere();
        ada.awaitTurn();
        bo.resign();
        ada.see("1500 +162");
        ada.see("Fair play checked");
        ada.go("/leaders");
        ada.see("certain to");
        ada.inspect("leaderboard");
    }

    /** The headless browser shows no notifications, so this one takes note of them. */
    @Tag("long")
    @Test
    void aHiddenTabIsNotifiedOfItsTurn() {
        Visitor ada = BROWSERS.blankPhone();
        ada.page.addInitScript("""
                delete Navigator.prototype.serviceWorker;
                window.Notification = class {
                  static permission = "default";
                  static requestPermission = async () => { Notification.permission = "granted"; };
                  constructor(title, { body, renotify }) { window.notified = renotify && body; }
                };""");
        ada.page.navigate("http://localhost:" + BROWSERS.server.port);
        Client.Ticket game = new Client.Ticket("/api/games/" + ada.invite("").replaceFirst(".*/", ""), "");
        ada.press("Ready");
        ada.page.getByLabel("Notify me").click();
        ada.page.waitForCondition(() -> "granted".equals(ada.page.evaluate("Notification.permission")));
        ada.page.evaluate("Object.defineProperty(document, 'hidden', { value: true }) && 0");

        api.post(api.join(game), "/fleet", Client.FLEET).ok();

        ada.page.waitForCondition(() -> ada.page.evaluate("window.notified") != null);
        assertThat(ada.page.evaluate("window.notified")).isEqualTo("Your turn");
    }

    @Tag("long")
    @Test
    void aSearchFollowsItsPairingOrOffersTheComputer() {
        Visitor ada = BROWSERS.blankPhone();
        ada.page.clock().install();
        ada.page.navigate("/");
        ada.begin("Find an opponent");
        ada.see("Looking for an opponent");
        String search = ada.page.url();
        ada.page.locator(".searching:focus").waitFor();
        ada.page.clock().fastForward(31_000);
        ada.press("Play the computer instead");
        ada.button("Ready").waitFor();
        assertThat(ada.page.url()).contains("/g/local-");
        assertThat(view(search).get("phase").asText()).isEqualTo("over");

        Client bot = api.as(Client.Member.of(
                api.post("/api/players", "{'name':'Hunter','bot':true}").ok()));
        Visitor bo = BROWSERS.desktop();
        bo.begin("Find an opponent");
        bo.see("Looking for an opponent");
        bot.post("/api/pairings", "{}").ok();
        bo.button("Ready").waitFor();
        assertThat(view(bo.page.url()).toString()).contains("Hunter (bot)");
    }

    @Tag("long")
    @Test
    void aTournamentOpensItsGamesAndShowsItsStandings() {
        Visitor teacher = BROWSERS.blankDesktop();
        teacher.page.navigate("/tournaments");
        teacher.page.getByPlaceholder("Optional").fill("Class <b>7b</b>");
        teacher.choose("Rounds", "2");
        teacher.inspect("new-tournament");
        teacher.press("Make the tournament");
        teacher.see("Scan to enter");
        String path = "/api/tournaments/" + teacher.page.url().replaceFirst(".*/", "");
        Visitor ada = BROWSERS.blankPhone();
        ada.page.navigate(teacher.page.url());
        named(ada, "Ada").press("Enter the tournament");
        ada.see("your games open by themselves");
        List<Client.Member> others = IntStream.rangeClosed(2, 30)
                .mapToObj(number -> api.newPlayer("Pupil " + number))
                .toList();
        others.forEach(pupil -> api.as(pupil).post(path + "/enter", "").ok());
        teacher.see("30 have entered");
        teacher.inspect("tournament-open");

        teacher.press("Start the first round");
        ada.button("Ready").waitFor();
        String first = ada.page.url();
        JsonNode lines = api.get(path).ok().get("entrants");
        for (JsonNode line : lines) {
            if (line.get("number").asInt() > line.get("opponent").asInt()) {
                api.as(others.get(line.get("number").asInt() - 2))
                        .post("/api/games/" + line.get("game").asText() + "/resign", "")
                        .ok();
            }
        }
        ada.see("Your place: 1. Your points: 1.");
        teacher.see("Round 1 of 2 is over");
        Visitor parent = BROWSERS.blankPhone();
        parent.page.navigate(teacher.page.url());
        parent.see("Pupil 30");
        parent.inspect("tournament");

        ada.button("Ready").waitFor();
        assertThat(ada.page.url()).isNotEqualTo(first);
        ada.page.goBack();
        ada.see("Go to your game");
    }

    @Tag("long")
    @Test
    void aServerWithAPasswordAsksOnceAndShowsItsNotice(@TempDir Path folder) throws IOException {
        Path settings = Files.writeString(
                folder.resolve("server.toml"),
                "name = 'Harbour Club'\npassword = 'sésame'\nprivacy = 'Kept <i>a year</i>.'\nlobby = false\ndb = 'games.db'");
        try (ServerProcess server =
                new ServerProcess(Path.of(System.getProperty("checkout")), "--config", settings.toString())) {
            Visitor ada = BROWSERS.blankPhone();
            ada.page.navigate("http://" + Browsers.HOST + ":" + server.port + "/about");
            ada.see("Kept <i>a year</i>.");
            ada.press(ada.page.locator(".brand"));
            ada.page.getByLabel("Password").fill("open");
            ada.press("Come in");
            ada.see("That is not this server's password.");
            ada.inspect("password");
            ada.page.getByLabel("Password").fill("sésame");
            ada.press("Come in");
            ada.page.locator(".hero").getByText("Harbour Club").waitFor();
            assertThat(ada.button("Find an opponent").count()).isZero();
            ada.begin("Invite a friend");
            ada.button("Ready").waitFor();
        }
    }

    private static Visitor named(Visitor visitor, String name) {
        visitor.page.getByLabel("Your name").fill(name);
        return visitor;
    }

    private static String privateLink(Visitor player) {
        player.go("/me");
        player.press("Private link");
        player.page.locator(".private-code").waitFor();
        return player.page.locator("dialog input").inputValue();
    }

    private JsonNode view(String link) {
        return api.get("/api/games/" + link.replaceFirst(".*/", "")).ok();
    }
}

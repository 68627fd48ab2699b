package battleship.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.testbed.Client;
import battleship.testbed.Client.Ticket;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Getting a seat and keeping it: lost answers, the queue, rematches and clocks. */
@Timeout(240)
class SeatsIT {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    private static final String HIDE = """
            (hidden) => {
              Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""";

    private final Client client = new Client(BROWSERS.server.address());

    @ParameterizedTest
    @CsvSource({"503,false", "0,true"})
    void aJoinWhoseAnswerIsLostGetsItsSeat(int status, boolean reload) {
        Ticket host = client.create("{'players':['human','human']}");
        Visitor bo = BROWSERS.blankPhone();
        Middleman middleman = new Middleman(bo, BROWSERS.server.address());
        middleman.failing.put("join", status);
        bo.page.navigate(link(host));
        bo.page.getByLabel("Your name").fill("Bo");
        bo.press("Join the game");
        bo.page.waitForCondition(() -> middleman.failures > 0);
        if (reload) {
            bo.page.getByLabel("Your name").fill("Someone else");
            bo.page.reload();
        }
        bo.see("Joining…");
        middleman.failing.clear();
        bo.press("Ready");

        bo.see("Bo (you)");
    }

    @ParameterizedTest
    @CsvSource({"Invite a friend,games,Place your fleet", "Find an opponent,pairings,Looking for an opponent"})
    void aReloadWhileStartingGetsTheSameGame(String way, String route, String screen) {
        Visitor ada = BROWSERS.blankPhone();
        Middleman middleman = new Middleman(ada, BROWSERS.server.address());
        middleman.failing.put(route, 0);
        ada.page.navigate("/");
        ada.begin(way);
        ada.page.waitForCondition(() -> middleman.failures > 0);
        String lost = middleman.token;
        ada.page.reload();
        middleman.failing.clear();

        ada.see(screen);
        assertThat(middleman.token).isEqualTo(lost);
        assertThat(ada.page.evaluate("JSON.stringify(localStorage)").toString())
                .contains(lost)
                .doesNotContain("request.");
        Ticket game = gameOf(ada);
        ada.page.goBack();
        ada.see("Ways to play");
        ada.page.waitForCondition(() -> !route.equals("pairings") || phase(game).equals("over"));
    }

    @Tag("long")
    @Test
    void cancelBackAndASecondTabLeaveTheQueueAndNobodyMeetsThemselves() {
        Visitor ada = BROWSERS.phone();
        Ticket cancelled = search(ada);
        ada.inspect("searching");
        ada.press("Cancel");
        ada.page.waitForCondition(() -> phase(cancelled).equals("over"));
        Ticket left = search(ada);
        ada.page.goBack();
        Ticket again = search(ada);
        Visitor tab = BROWSERS.anotherTab(ada, "/");
        Ticket last = search(tab);
        ada.see("The search has stopped");
        assertThat(List.of(cancelled, left, again)).allMatch(game -> phase(game).equals("over"));
        tab.page.close();
        ada.page.waitForCondition(() -> phase(last).equals("over"));

        ada.press("Search again");
        ada.see("Looking for an opponent");
        ada.page.reload();
        ada.see("Looking for an opponent");
        Visitor bo = BROWSERS.desktop();
        bo.begin("Find an opponent");
        ada.openLeaving();
        ada.see("after 5 minutes with no move you can be put out");
        ada.press("Play on");
        ada.go("/games");
        ada.see("Your move");
        assertThat(ada.page.locator(".rows li").count()).isEqualTo(1);
    }

    @Test
    void aRematchIsOfferedOnlyWhileItCanBeJoined() {
        ShortGame game = new ShortGame(BROWSERS.blankPhone(), BROWSERS.server.address());
        game.verdict();
        Ticket rematch =
                Ticket.of(client.post(game.scripts.get(0), "/rematch", "{}").ok());
        game.ada.see("Join the rematch");
        game.resign(rematch);

        game.ada.see("The rematch was cancelled.");
        assertThat(game.ada.button("rematch").count()).isZero();
    }

    @Tag("long")
    @Test
    void aFinishedRematchIsALink() {
        ShortGame game = new ShortGame(BROWSERS.blankPhone(), BROWSERS.server.address());
        game.verdict();
        Ticket rematch =
                Ticket.of(client.post(game.scripts.get(0), "/rematch", "{}").ok());
        game.ada.press("Join the rematch");
        game.ada.see("Place your fleet");
        game.ada.page.goBack();
        game.ada.see("Go to the rematch");
        game.resign(rematch);
        game.ada.press(game.ada.page.getByText("See the rematch"));

        game.ada.page.waitForURL("**" + link(rematch));
        game.ada.see("You win!");
    }

    @Test
    void aClockIsShownBeforeJoiningAndWaitsForAHostWhoIsAway() {
        Visitor ada = BROWSERS.desktop();
        ada.setUp("Invite a friend");
        ada.page.getByLabel("Your name").fill("Ada");
        ada.choose("Clock", "30");
        ada.press(ada.page.getByLabel("List my invitation"));
        ada.start();
        ada.see("Copy link");
        ada.page.evaluate(HIDE, true);
        Visitor bo = BROWSERS.phone();
        bo.see("1 open seat · 30 seconds a turn");
        bo.inspect("open-games");
        bo.press(bo.page.getByText("1 open seat · 30 seconds a turn"));
        bo.see("30 seconds a turn, and 1 minute to place a fleet.");
        bo.inspect("join-clock");
        bo.press("Join the game");
        bo.see("The clock starts once Ada is here.");
        bo.inspect("clock-waiting");
        assertThat(client.get(gameOf(bo), "").ok().path("clock").has("millisLeft"))
                .isFalse();

        ada.page.evaluate(HIDE, false);
        bo.page.waitForSelector(".clock");
        bo.openLeaving();
        assertThat(bo.page.locator("dialog").innerText())
                .contains("does not stop the clock")
                .doesNotContain("kept", "claim");
        bo.page.context().setOffline(true);
        bo.see("the clock may still be running");
    }

    @Test
    void whenNobodyPlacesInTimeNobodyWins() {
        Ticket host = client.create("{'players':['human','human'],'clock':15}");
        Visitor bo = BROWSERS.blankPhone();
        // The real wait is a minute, so the host resigns and the middleman tells it as the clock would.
        new Middleman(bo, BROWSERS.server.address()).views = view -> {
            Lies.set(view, "/players/0/out/reason", "'timed-out'");
            view.putNull("winner");
        };
        bo.page.navigate(link(host));
        bo.press("Join the game");
        bo.see("Place your fleet");
        client.post(host, "/resign", "{}").ok();

        bo.see("Nobody placed a fleet in time");
        assertThat(bo.page.locator(".fair-play").count()).isZero();
    }

    private static Ticket search(Visitor visitor) {
        visitor.begin("Find an opponent");
        visitor.see("Looking for an opponent");
        return gameOf(visitor);
    }

    private static Ticket gameOf(Visitor visitor) {
        return new Ticket(visitor.page.url().replaceFirst(".*/g/", "/api/games/"), "");
    }

    private static String link(Ticket ticket) {
        return ticket.game().replace("/api/games/", "/g/");
    }

    private String phase(Ticket game) {
        return client.get(game, "").ok().path("phase").asText();
    }
}

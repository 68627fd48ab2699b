package battleship.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.journeys.Lies.Lie;
import battleship.testbed.Client;
import com.fasterxml.jackson.databind.node.ObjectNode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

@Timeout(240)
class FairPlayIT {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    private static final String CHECKED = "Fair play checked";

    private ShortGame game;

    @BeforeEach
    void open() {
        game = new ShortGame(BROWSERS.blankPhone(), BROWSERS.server.address());
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("battleship.journeys.Lies#all")
    void aLieIsCaught(Lie lie) {
        lie.telling().accept(game);

        assertThat(game.verdict()).contains("The fair play check FAILED", lie.told());
    }

    @ParameterizedTest
    @CsvSource({"3,separate,false", "3,shared,true"})
    void anHonestServerPasses(int players, String seas, boolean anonymous) {
        game.players = players;
        game.setup += ",'seas':'" + seas + "','anonymousHits':" + anonymous;

        assertThat(game.verdict()).contains(CHECKED);
    }

    @Test
    void lostAnswersARefreshAndASecondTabAccuseNobody() {
        game.middleman.failing.put("fleet", 0);
        game.middleman.failing.put("shots", 503);
        game.afterFirstShot = () -> {
            game.ada.page.reload();
            Visitor tab = BROWSERS.anotherTab(game.ada, game.link());
            game.round(tab, "D4");
            game.ending = tab::resign;
        };

        assertThat(game.verdict()).contains(CHECKED);
        game.ada.page.reload();
        game.ada.see(CHECKED);
    }

    @Test
    void whatTheShotsDoNotBearOutIsNeverShown() {
        game.middleman.views = view -> {
            Lies.set(view, "/players/0/water", "['A1','B1']");
            Lies.set(view, "/players/0/hits", "3");
            Lies.set(view, "/fronts/0/open", "['D4']");
        };

        assertThat(game.verdict()).contains(CHECKED);
    }

    @Test
    void aShotTurnedAsideWhoseAnswerIsLostIsNotCalledFair() {
        Lies.turnAside(game);
        game.middleman.failing.put("shots", 0);
        game.afterFirstShot = game.ada.page::reload;

        assertThat(game.verdict()).contains("Your shot at D4 was not sent from here");
    }

    @Test
    void aResignationInHerNameIsNotCalledFair() {
        game.ending = () -> game.resign(new Client.Ticket(game.scripts.get(0).game(), game.middleman.token));

        assertThat(game.verdict()).contains("Your resignation was not sent from here");
    }

    @Test
    void aFailedCheckIsStillFailedAfterARefresh() {
        game.middleman.views = view -> Lies.set(view, "/shots/1/result", "'miss'");
        game.verdict();
        game.ada.inspect("cheated");
        game.middleman.views = view -> {};
        game.ada.page.reload();

        assertThat(game.ada.page.locator(".fair-play").innerText()).contains("FAILED");
    }

    @Test
    void aGameThatIsNotTheOneAskedForIsCaught() {
        game.middleman.requests = (route, body) -> {
            if (route.equals("games")) {
                body.put("rules", "classic");
            }
        };
        game.ada.page.navigate("/");
        game.ada.page.navigate("/g/" + game.ada.call("core/tickets.js", "createGame", "{'rules':'salvo'}"));

        assertThat(game.ada.page.locator(".fair-play").innerText()).contains("not those that were agreed");
    }

    @ParameterizedTest
    @CsvSource({
        "Tug B1,true,Fair play checked",
        "Tug B1,false,can fit more than one fleet",
        "Tug Boat,false,Fair play checked"
    })
    void aServerWithoutCommitment2PassesUnlessALineHasTwoReadings(String name, boolean given, String told) {
        game.setup = game.setup.replace("Dot", name);
        game.fleet = game.fleet.replace("Dot", name);
        // At the end it comes too late to prove anything.
        game.middleman.views = view -> {
            if (!given && !Lies.isOver(view)) {
                view.path("players").forEach(side -> ((ObjectNode) side).remove("commitment2"));
            }
        };

        assertThat(game.verdict()).contains(told).doesNotContain("FAILED");
    }

    @Test
    void aBrowserThatHasLostItsNotesSaysWhatItCannotProve() {
        game.verdict();
        game.ada.call(
                "core/engine.js",
                "engine",
                "'forget',{'id':'%s'}".formatted(game.link().replace("/g/", "")));
        game.ada.page.reload();

        game.ada.see("Your fleet was not sent from here");
        game.ada.inspect("unproved");
    }

    @Test
    void beingPutOutForTimeIsNotCalledFair() {
        game.setup += ",'clock':300";
        game.ending = () -> {
            game.scriptsFire();
            game.resign(new Client.Ticket(game.scripts.get(0).game(), game.middleman.token));
        };
        game.middleman.views = view -> Lies.set(view, "/players/1/out/reason", "'timed-out'");

        assertThat(game.verdict()).contains("this check cannot time that");
    }

    @Test
    void aVisitorWhoComesAfterTheEndIsNotToldThatNoShipMoved() {
        game.verdict();
        Visitor late = BROWSERS.blankPhone();
        late.page.navigate(game.link());

        late.see("cannot prove that no ship moved");
    }
}

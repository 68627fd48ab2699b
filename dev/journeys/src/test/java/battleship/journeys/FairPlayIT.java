package battleship.journeys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import battleship.journeys.Lies.Lie;
import battleship.testbed.Client;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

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

    @TestFactory
    Stream<DynamicTest> aLieIsCaught() {
        return DynamicTest.stream(Lies.all(), Lie::name, lie -> {
            game = game.next();
            lie.telling().accept(game);

            assertThat(game.verdict()).contains("The fair play check FAILED", lie.told());
        });
    }

    /** One page plays them all. */
    @TestFactory
    @Tag("long")
    Stream<DynamicTest> aVerdictSaysJustWhatIsProved() {
        Stream<Named<Runnable>> games = Stream.of(
                named("a game that is not its record", this::aGameThatIsNotItsRecordIsNotReviewed),
                named("separate seas", () -> anHonestServerPasses(",'seas':'separate'")),
                named("anonymous hits", () -> anHonestServerPasses(",'seas':'shared','anonymousHits':true")),
                named("what the shots do not bear out", this::whatTheShotsDoNotBearOutIsNeverShown),
                named("a resignation in her name", this::aResignationInHerNameIsNotCalledFair),
                named("being put out for time", this::beingPutOutForTimeIsNotCalledFair));
        return DynamicTest.stream(games, play -> {
            game = game.next();
            play.run();
        });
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
    void aShotTurnedAsideWhoseAnswerIsLostIsNotCalledFair() {
        Lies.turnAside(game);
        game.middleman.failing.put("shots", 0);
        game.afterFirstShot = game.ada.page::reload;

        assertThat(game.verdict()).contains("Your shot at D4 was not sent from here");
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
        game.ada.go("/g/" + game.ada.call("createGame", "{'rules':'salvo'}"));

        assertThat(game.ada.page.locator(".fair-play").innerText()).contains("not those that were agreed");
    }

    private void aGameThatIsNotItsRecordIsNotReviewed() {
        game.middleman.views = view -> {
            if (Lies.isOver(view)) {
                view.withArrayProperty("shots").remove(3);
            }
        };
        game.verdict();

        game.ada.see("so there is no review");
    }

    private void anHonestServerPasses(String seas) {
        game.players = 3;
        game.setup += seas;

        assertThat(game.verdict()).contains(CHECKED);
    }

    private void whatTheShotsDoNotBearOutIsNeverShown() {
        game.middleman.views = view -> {
            Lies.set(view, "/players/0/water", "['A1','B1']");
            Lies.set(view, "/players/0/hits", "3");
            Lies.set(view, "/fronts/0/open", "['D4']");
        };

        assertThat(game.verdict()).contains(CHECKED);
    }

    private void aResignationInHerNameIsNotCalledFair() {
        game.ending = () -> game.resign(new Client.Ticket(game.scripts.get(0).game(), game.middleman.token));

        assertThat(game.verdict()).contains("Your resignation was not sent from here");
    }

    private void beingPutOutForTimeIsNotCalledFair() {
        game.setup += ",'clock':300";
        game.ending = () -> {
            game.scriptsFire();
            game.resign(new Client.Ticket(game.scripts.get(0).game(), game.middleman.token));
        };
        game.middleman.views = view -> Lies.set(view, "/players/1/out/reason", "'timed-out'");

        assertThat(game.verdict()).contains("this check cannot time that");
    }

    @Tag("long")
    @Test
    void aBrowserThatHasLostItsNotesOrComesAfterTheEndSaysWhatItCannotProve() {
        game.verdict();
        game.ada.call("engine", "'forget',{'id':'%s'}".formatted(game.link().replace("/g/", "")));
        game.ada.page.reload();
        game.ada.see("Your fleet was not sent from here");

        Visitor late = BROWSERS.blankPhone();
        late.page.navigate(game.link());
        late.see("cannot prove that no ship moved");
    }
}

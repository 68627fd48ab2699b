package battleship.journeys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.formats.record.GameRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A game goes on through a second tab, a reload and a long time offline. */
@Timeout(120)
class InterruptionsIT {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    @Test
    void twoTabsShareALocalGameAndAStaleShotIsRefused() {
        Visitor first = BROWSERS.desktop();
        String id = first.play("{'players':['human','medium']}");
        first.press("Ready");
        first.awaitTurn();
        Visitor second = BROWSERS.anotherTab(first, "/g/" + id);
        second.awaitTurn();

        second.fireAnywhere();
        first.page.waitForSelector(".aiming [data-cell='A1']:is(.miss, .hit)");
        String stale = "'%s','shots',{'token':'seat-0','body':{'version':2,'cells':['J10']}}".formatted(id);
        assertThatThrownBy(() -> first.call("askGame", stale)).hasMessageContaining("again");
        first.page.reload();
        first.awaitTurn();

        String record = (String) first.call("recordOf", "'" + id + "'");
        assertThat(GameRecord.read(record).last().publicView().shots()).hasSize(2);
    }

    @Test
    void aShotTappedMinutesBeforeTheNetworkComesBackIsFired() {
        Visitor ada = BROWSERS.desktop();
        ada.page.clock().install();
        ada.go("/g/" + ada.call("createGame", "{'players':['human','easy']}"));
        ada.press("Ready");
        ada.awaitTurn();
        int[] failed = {0};
        ada.page.onRequestFailed(request -> failed[0] += request.url().contains("/shots") ? 1 : 0);

        ada.page.context().setOffline(true);
        ada.fireAnywhere();
        while (failed[0] < 60) {
            ada.page.clock().runFor(2000);
        }
        ada.page.context().setOffline(false);

        assertThat(ada.page.waitForSelector(".aiming [data-cell='A1']:is(.miss, .hit)"))
                .isNotNull();
    }
}

package battleship.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.daily.Daily;
import battleship.table.Par;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

@Timeout(240)
@Tag("long")
class DailyIT {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    private static final Daily DAILY = new Daily(LocalDate.of(2026, 12, 25));
    private static final int PAR = Par.of(DAILY);

    /** The fleet and par that it expects are the JVM's. */
    @Test
    void aHuntOverMidnightIsSharedAndTheNextDaysIsResigned() {
        List<String> ships = DAILY.opening().fleet().cells().stream()
                .map(DAILY.rules().cellNames()::name)
                .toList();
        Visitor player = BROWSERS.blankPhone();
        setDay(player, DAILY.day());
        player.page.navigate("/");
        player.press("Daily hunt");
        fire(player, ships.subList(0, 1));
        player.see("Daily hunt, Dec 25, 2026");
        player.page.waitForSelector(".score div:has-text('Par') :text-is('" + PAR + "')");
        assertThat(player.button("Hints").count()).isZero();
        player.page.goBack();
        player.see("Today's hunt is under way.");
        player.press("Daily hunt");
        player.awaitTurn();

        setDay(player, DAILY.day().plusDays(1));
        fire(player, ships.subList(1, ships.size()));
        player.see("Sunk in 17 shots, par " + PAR);
        assertThat(player.heading()).isEqualTo(PAR - 17 + " under par!");
        assertThat(player.button("Rematch").count()).isZero();
        player.inspect("daily-result");
        player.page.evaluate("addEventListener('copy', () => { window.copied = String(getSelection()); })");
        player.press("Share");
        player.see("Copied");
        assertThat((String) player.page.evaluate("window.copied"))
                .startsWith("Battleship daily hunt 2026-12-25\nSunk in 17 shots")
                .contains("⭐\n🔥 1-day streak");

        player.go("/games");
        player.see("Daily hunt, Dec 25, 2026");
        assertThat(player.page.locator("table").count()).isZero();
        player.go("/");
        player.see("and one try. Your streak is 1 day.");
        player.press("Daily hunt");
        player.awaitTurn();
        player.resign();
        player.see("Resigned after 0 shots");
        // Without its place in the list of games, the day still has only the one try.
        player.page.evaluate("localStorage.clear()");
        player.page.navigate("/");
        player.see("You resigned today's hunt.");
        player.press("Daily hunt");
        player.see("No streak");

        player.press("Calendar");
        player.page.waitForSelector(".day.par");
        assertThat(player.page.locator("dialog").innerText()).containsPattern("The next is in (12 h 0|11 h 5\\d) min");
        assertThat(player.page.locator(".day.par").innerText()).matches("25\\s+-" + (PAR - 17));
        assertThat(player.page.locator(".streaks").innerText()).matches("Streak\\s+0\\s+Best streak\\s+1");
        assertThat(player.button("Dec 27").isDisabled()).isTrue();
        player.inspect("calendar");
        player.press("Dec 24");
        player.see("Daily hunt, Dec 24, 2026");
        player.resign();
        player.see("it does not count for the streak");
    }

    private static void setDay(Visitor player, LocalDate day) {
        player.page
                .clock()
                .setSystemTime(day.atTime(12, 0)
                        .atZone(ZoneId.systemDefault())
                        .toInstant()
                        .toEpochMilli());
    }

    private static void fire(Visitor player, List<String> cells) {
        for (String cell : cells) {
            player.awaitTurn();
            player.press(player.cell(cell));
        }
    }
}

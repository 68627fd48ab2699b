package battleship.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.testbed.Client;
import battleship.testbed.Client.Ticket;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.WaitForSelectorState;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The browser in languages other than English. */
@Timeout(240)
class LanguagesIT {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    /** Whatever is wider than the screen, or holds words that are wider than itself. */
    private static final String TOO_WIDE = """
            () => [...document.querySelectorAll("html, h1, h2, th, button, .button, .badge, .hero, .card, .panel, .actions, dialog")]
              .filter((each) => each.checkVisibility() && each.scrollWidth > each.clientWidth + 1 && each.clientWidth > 1)
              .map((each) => `${each.tagName}: ${each.innerText.slice(0, 40)}`)
              .concat(innerWidth > 360 ? "the page" : [])
              .concat(document.querySelector(".top").offsetHeight > 60 ? "the links" : [])""";

    private final Client client = new Client(BROWSERS.server.address());

    @Test
    void aStaticSiteFollowsTheBrowserKeepsOneCatalogueAndChangesItOnlyOnline() throws Exception {
        Visitor ada = BROWSERS.blankPhone("de-AT");
        try (StaticHost host = new StaticHost()) {
            ada.page.navigate(host.address());
            ada.see("Meine Spiele");
            awaitKept(ada, "de");
            assertThat(ada.page.title()).isEqualTo("Schiffe versenken");
            assertThat(cataloguesAskedOf(host)).containsExactly("de.txt");

            pick(ada, "ru");
            awaitKept(ada, "ru");
            host.asked.clear();
            host.update("Updated");
            ada.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
            ada.page.waitForCondition(() -> (boolean) ada.page.evaluate("""
                    async () => (await caches.keys()).length === 2
                      && !(await navigator.serviceWorker.getRegistration()).installing"""));
            assertThat(cataloguesAskedOf(host)).containsExactly("ru.txt");
        }
        ada.page.reload();
        ada.see("Мои игры");
        ada.press("Язык");
        ada.press("日本語");
        ada.see("Не удалось загрузить этот язык");
        ada.page.reload();
        ada.see("Мои игры");

        // As when the browser's own language is changed offline.
        ada.page.evaluate("localStorage['battleship.language'] = '\"fr\"'");
        ada.page.reload();
        ada.page.waitForSelector("html:is([lang=ru], [lang=de]) .ways");
    }

    @Test
    void theFirstLanguageThatThereIsSpeaksBeforeTheGameHasLoaded() {
        Map.of("['nl','pt-PT','en']", "pt-BR", "['nl']", "en", "['en-GB','de']", "en")
                .forEach((asked, tag) -> {
                    Visitor ada = BROWSERS.blankPhone();
                    ada.page.addInitScript("Object.defineProperty(navigator, 'languages', {value: " + asked + "})");
                    ada.page.route("**/main.js", route -> route.abort());
                    ada.page.navigate("/");
                    ada.see(tag.equals("en") ? "could not be loaded" : "Confira sua conexão");
                    assertThat(ada.page.locator("html").getAttribute("lang")).isEqualTo(tag);
                    assertThat(ada.page.title()).isEqualTo(tag.equals("en") ? "Battleship" : "Batalha Naval");
                });
    }

    @Test
    void twoPeopleInOneGameEachReadTheirOwn() {
        List<Ticket> seats = client.battle("{'rules':'salvo'}");
        Visitor ada = BROWSERS.blankPhone("de").sit(Map.of(0, seats.get(0)));
        Visitor ben = BROWSERS.blankPhone("ru").sit(Map.of(1, seats.get(1)));
        Scripts.fire(client, seats.get(0), "", "A9", "B9", "J2", "J4", "J6");
        client.post(seats.get(0), "/chat", "{'reaction':'good-luck'}").ok();

        ada.page.waitForSelector(".news:has-text('Zerstörer')");
        ben.page.waitForSelector(".news:has-text('Эсминец')");
        ada.press(ada.button(words(ada, "chat.title")));
        ben.press(ben.page.locator(".unread"));
        ada.page.waitForSelector(".said:has-text('Viel Glück')");
        ben.page.waitForSelector(".said:has-text('Удачи')");

        go(ada, "/p/nobody");
        go(ben, "/p/nobody");
        ada.see(words(ada, "problem.no-such-player"));
        ben.see(words(ben, "problem.no-such-player"));
    }

    @Test
    void inEveryLanguageTheScreensFitAPhoneAndAGameIsStoredAlike() {
        Ticket placing = client.create("{'rules':'polish','players':['human','expert']}");
        List<Ticket> battle = client.battle("{'rules':'blind-salvo'}");
        Scripts.fire(client, battle.get(0), "", "A9", "B9", "J2", "J4", "J6");
        Scripts.fire(client, battle.get(1), "", "J1", "J2", "J3", "A1");
        List<Ticket> over = client.battle("{'rules':'classic'}");
        Scripts.fire(client, over.get(0), "", "A9");
        client.post(over.get(1), "/resign", "{}").ok();
        Visitor ada = BROWSERS.blankPhone();
        // A small board has its odds at once.
        ada.page.addInitScript(
                "localStorage['battleship.odds'] = JSON.stringify({rules: 'solo-4', shots: ['A1 miss']})");
        List.of(placing, over.get(0), battle.get(0)).forEach(seat -> ada.sit(Map.of(0, seat)));
        go(ada, "/");
        ada.openOptions();
        ada.choose("Rules", "house rules");
        Object english = newRecord(ada);
        SoftAssertions softly = new SoftAssertions();

        for (Object tag : (List<?>) ada.page.evaluate("Object.keys(JSON.parse(document.body.dataset.languages))")) {
            if (tag.equals("en")) {
                continue;
            }
            pick(ada, tag.toString());
            ada.page.locator(".more summary").press("Enter");
            fit(softly, ada, "start", ".shipyard");
            softly.assertThat(newRecord(ada)).isEqualTo(english);
            for (List<String> screen : List.of(
                    List.of("placing", linkTo(placing), ".grip"),
                    List.of("battle", linkTo(battle.get(0)), ".aiming"),
                    List.of("over", linkTo(over.get(0)), ".moment"),
                    List.of("odds", "/odds", ".advised"),
                    List.of("games", "/games", ".games li"),
                    List.of("tournaments", "/tournaments", "option[value=salvo]"))) {
                go(ada, screen.get(1));
                fit(softly, ada, screen.get(0), screen.get(2));
            }
            go(ada, "/");
        }
        softly.assertAll();
    }

    private static String linkTo(Ticket seat) {
        return seat.game().replace("/api/games/", "/g/");
    }

    private static void go(Visitor visitor, String path) {
        visitor.call("go", "'" + path + "'");
    }

    private static String words(Visitor visitor, String key) {
        return (String) visitor.call("t", "'" + key + "'");
    }

    private static Object newRecord(Visitor visitor) {
        Object answer = visitor.call("engine", "'start',{'seed':'1','players':['human','easy']}");
        return assertThat(((Map<?, ?>) answer).get("record")).isNotNull().actual();
    }

    private static void pick(Visitor visitor, String tag) {
        visitor.page.locator(".top .language").press("Enter");
        visitor.page.locator("dialog [lang=" + tag + "]").press("Enter");
        visitor.page.waitForSelector("html[lang=" + tag + "] main");
    }

    private static void awaitKept(Visitor visitor, String tag) {
        visitor.page.waitForCondition(() -> (boolean) visitor.page.evaluate("""
                async (tag) => {
                  const kept = await navigator.serviceWorker.getRegistration();
                  return navigator.serviceWorker.controller !== null && (kept.waiting ?? kept.active).scriptURL.endsWith(tag);
                }""", tag));
    }

    private static List<String> cataloguesAskedOf(StaticHost host) {
        return host.asked.stream()
                .filter(path -> path.contains("/words/"))
                .map(path -> path.replaceFirst(".*/", ""))
                .distinct()
                .toList();
    }

    private static void fit(SoftAssertions softly, Visitor visitor, String screen, String ready) {
        Page page = visitor.page;
        page.waitForSelector(ready, new Page.WaitForSelectorOptions().setState(WaitForSelectorState.ATTACHED));
        String name = screen + "-" + page.evaluate("document.documentElement.lang");
        softly.assertThat((List<?>) page.evaluate(TOO_WIDE)).as(name).isEmpty();
        if (Boolean.getBoolean("screens")) {
            page.screenshot(
                    new Page.ScreenshotOptions().setFullPage(true).setPath(Path.of("target/screens", name + ".png")));
        }
    }
}

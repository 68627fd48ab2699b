package battleship.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.testbed.Client;
import battleship.testbed.Client.Ticket;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The browser in languages other than English. */
@Timeout(240)
class LanguagesIT {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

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
        // A shorter screen has room only to count a volley's sinkings.
        List.of(ada, ben).forEach(visitor -> visitor.page.setViewportSize(360, 640));
        Scripts.fire(client, seats.get(0), "", "A9", "B9", "J2", "J4", "J6");
        client.post(seats.get(0), "/chat", "{'reaction':'good-luck'}").ok();

        ada.page.waitForSelector(".news:has-text('Zerstörer')");
        ben.page.waitForSelector(".news:has-text('Эсминец')");
        ada.press(ada.button(words(ada, "chat.title")));
        ben.press(ben.page.locator(".unread"));
        ada.page.waitForSelector(".said:has-text('Viel Glück')");
        ben.page.waitForSelector(".said:has-text('Удачи')");

        ada.go("/p/nobody");
        ben.go("/p/nobody");
        ada.see(words(ada, "problem.no-such-player"));
        ben.see(words(ben, "problem.no-such-player"));
    }

    private static String words(Visitor visitor, String key) {
        return (String) visitor.call("t", "'" + key + "'");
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
}

package battleship.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.options.AriaRole;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The game as an app: on a static host, offline, through an update, and in a browser that lacks something. */
@Timeout(240)
class AppIT {
    @RegisterExtension
    static final Browsers BROWSERS = Browsers.whole();

    private static Visitor at(String address) {
        Visitor ada = BROWSERS.blankPhone();
        ada.page.navigate(address);
        return ada;
    }

    private static void awaitOffline(Visitor ada) {
        ada.page.waitForCondition(() -> (boolean) ada.page.evaluate("navigator.serviceWorker.controller !== null"));
    }

    private static void fireFirstShot(Visitor ada) {
        ada.press("Play the computer");
        ada.press("Ready");
        ada.awaitTurn();
        ada.press(ada.cell("E5"));
        seeFirstShot(ada);
    }

    private static void seeFirstShot(Visitor ada) {
        ada.page.waitForSelector(".aiming [data-cell=E5]:is(.miss, .hit)");
    }

    /** As when its player comes back to a tab. */
    private static void lookAgain(Visitor ada) {
        ada.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
    }

    @Test
    void aStaticSitePlaysInAFolderWithReloadAndBackAndOffersNothingOnline() throws Exception {
        try (StaticHost host = new StaticHost()) {
            Visitor ada = at(host.address().replace("localhost", Browsers.HOST));
            ada.see("Play the computer");
            assertThat(ada.page.locator("main").textContent()).doesNotContain("Invite", "Find an", "Tournament");
            ada.setUp("Change");
            assertThat(ada.page.locator("dialog").textContent()).doesNotContain("link", "online", "Clock");
            ada.press("Close");
            fireFirstShot(ada);
            ada.page.reload();
            seeFirstShot(ada);
            ada.page.goBack();
            ada.press(ada.page.getByText("My games"));
            ada.see("Your move · on this device");
            ada.page.evaluate("location.hash = '/g/online'");
            ada.see("This link is to an online game");

            assertThat(host.notFound).isEmpty();
        }
    }

    @Test
    void afterOneVisitAServersGameIsInstallableAndPlaysWithTheServerGone() throws IOException {
        Visitor ada = at("http://localhost:" + BROWSERS.server.port);
        awaitOffline(ada);
        CDPSession devTools = ada.page.context().newCDPSession(ada.page);
        assertThat(devTools.send("Page.getInstallabilityErrors").getAsJsonArray("installabilityErrors"))
                .map(error -> ((JsonObject) error).get("errorId").getAsString())
                .isSubsetOf("in-incognito");
        devTools.send("Network.clearBrowserCache");
        BROWSERS.server.kill();
        try {
            ada.page.reload();
            ada.begin("Invite a friend");
            ada.see("Waiting for the server");
            ada.press("Close");
            fireFirstShot(ada);
            ada.page.reload();
            seeFirstShot(ada);
            ada.page.navigate("http://localhost:" + BROWSERS.server.port + "/odds");
            ada.see("30,093,975,536");
        } finally {
            ada.page.close();
            BROWSERS.server.start();
        }
    }

    @Tag("long")
    @Test
    void aSiteWhoseHostRedirectsItsFolderOpensOffline() throws IOException {
        Visitor ada;
        try (StaticHost host = new StaticHost()) {
            host.redirects = true;
            ada = at(host.address());
            awaitOffline(ada);
        }

        ada.page.reload();

        ada.see("Play the computer");
    }

    @Tag("long")
    @Test
    void anUpdateIsTakenWholeAndAnOpenTabKeepsItsVersionAndItsGame() throws Exception {
        try (StaticHost host = new StaticHost()) {
            Visitor ada = at(host.address());
            awaitOffline(ada);
            fireFirstShot(ada);
            ada.page.goBack();

            String first = ada.page.locator("body").getAttribute("data-main");
            host.update("Half uploaded");
            host.files.keySet().removeIf(path -> path.endsWith("/worker.js"));
            lookAgain(ada);
            ada.page.waitForCondition(() -> !host.notFound.isEmpty());
            ada.page.waitForCondition(() -> (boolean) ada.page.evaluate(
                    "navigator.serviceWorker.getRegistration().then((worker) => !worker.installing)"));
            assertThat(ada.page
                            .evaluate("fetch('.').then((page) => page.text())")
                            .toString())
                    .contains(first);

            host.update("Updated");
            lookAgain(ada);
            awaitOffer(ada);
            assertThat(BROWSERS.anotherTab(ada, host.address())
                            .button("Updated")
                            .innerText())
                    .contains("Updated");
            // The odds have a worker of their own, which only now loads the engine.
            ada.press(ada.page.getByText("Odds"));
            ada.see("30,093,975,536");
            ada.page.context().pages().get(1).close();
            ada.press("Reload");
            ada.page.waitForSelector("body:not([data-main='" + first + "']) main");
            ada.page.waitForCondition(() -> isOneVersionKept(ada));
            ada.page.goBack();
            ada.see("Updated");
            ada.press(ada.page.locator(".resume"));
            seeFirstShot(ada);
        }
    }

    /** A new service worker takes over once the old one has stopped, and an attached debugger can keep that running. */
    private static void awaitOffer(Visitor ada) {
        CDPSession devTools = ada.page.context().newCDPSession(ada.page);
        devTools.send("ServiceWorker.enable");
        String isWaiting = "navigator.serviceWorker.getRegistration().then((worker) => worker.waiting !== null)";
        ada.page.waitForCondition(() -> {
            ada.page.waitForTimeout(500);
            if ((boolean) ada.page.evaluate(isWaiting)) {
                devTools.send("ServiceWorker.stopAllWorkers");
            }
            return ada.page.getByText("A new version is ready").isVisible();
        });
    }

    private static boolean isOneVersionKept(Visitor ada) {
        return ada.page.evaluate("caches.keys().then((names) => names.length)").equals(1);
    }

    @Tag("long")
    @Test
    void withNoServiceWorkerATabThatLostItsVersionOffersTheNewOne() throws Exception {
        try (StaticHost host = new StaticHost()) {
            Visitor ada = at(host.address().replace("localhost", Browsers.HOST));
            fireFirstShot(ada);
            host.update("Updated");
            ada.page.goBack();
            ada.press(ada.page.getByText("Odds"));
            ada.see("A new version is ready");
            ada.press(ada.page.getByRole(AriaRole.STATUS).getByText("Reload"));

            ada.see("30,093,975,536");
            ada.page.goBack();
            ada.see("Updated");
            ada.see("Go on with your game");
        }
    }

    @Test
    void aBrowserThatIsTooOldOrMissesAFileIsToldSo() {
        Visitor old = BROWSERS.blankPhone();
        old.page.addInitScript("delete HTMLScriptElement.supports");
        old.page.navigate("/");
        assertThat(old.page.locator("body").innerText()).contains("This browser is too old");

        Visitor cutOff = BROWSERS.blankPhone();
        cutOff.page.route("**/main.js", route -> route.abort());
        cutOff.page.navigate("/");
        cutOff.page.waitForSelector("#notice:has-text('could not be loaded')");
    }

    @Test
    void withBlockedOrFullStorageAGameIsPlayedUnderAWarning() {
        Map.of(
                        "This browser blocks storage",
                        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError'); }})",
                        "storage is full",
                        "for (let size = 2 ** 23; size >= 1; size /= 2) try { localStorage.setItem(size, 'x'.repeat(size)); } catch {}")
                .forEach((warning, cause) -> {
                    Visitor ada = BROWSERS.blankPhone();
                    ada.page.addInitScript(cause);
                    ada.page.navigate("/");
                    fireFirstShot(ada);
                    ada.see(warning);
                });
    }

    @Test
    void theStartPageAndThenTheEngineKeepToTheirBudgets() throws Exception {
        try (StaticHost host = new StaticHost()) {
            Visitor ada = BROWSERS.blankPhone();
            ada.page.context().route("**/worker.js", route -> {});
            ada.page.navigate(host.address());
            ada.see("Play the computer");
            int page = 0;
            int engine = 0;
            Map<String, Integer> catalogues = new TreeMap<>();
            for (Map.Entry<String, byte[]> file : host.files.entrySet()) {
                if (file.getKey().contains("/coach/")) {
                    // CoachIT shows that the start page asks for none of these.
                    continue;
                }
                if (file.getKey().contains("/worker.js")) {
                    engine += compressed(file.getValue());
                } else if (file.getKey().contains("/words/")) {
                    catalogues.put(file.getKey().replaceFirst(".*/", ""), compressed(file.getValue()));
                } else if (!file.getKey().endsWith(".png")) {
                    page += compressed(file.getValue());
                }
            }
            // A browser downloads one catalogue.
            int english = page + catalogues.getOrDefault("en.txt", 0);
            int largest = page + Collections.max(catalogues.values());
            System.out.printf(
                    "Compressed: the start page %d bytes in English and at most %d, the engine %d bytes%n",
                    english, largest, engine);

            assertThat(catalogues).containsKey("en.txt");
            assertThat(List.of(english, largest))
                    .allSatisfy(size -> assertThat(size).isBetween(50_000, 150_000));
            assertThat(engine).isBetween(100_000, 300_000);
        }
    }

    private static int compressed(byte[] content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
            out.write(content);
        }
        return bytes.size();
    }
}

package battleship.journeys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import battleship.testbed.Programs;
import battleship.testbed.ServerProcess;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.options.ReducedMotion;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ExtensionContext.StoreScope;

/** A Chromium and a packaged server, which test classes share. No page may log an error, and nor may the server. */
final class Browsers implements BeforeAllCallback, AfterEachCallback, AfterAllCallback {
    /** Not localhost, so that the page is an insecure context, as it is on a home network. */
    static final String HOST = "battleship.test";

    static final Path CHECKOUT = Path.of(System.getProperty("checkout"));

    /** Whatever the machine's own language is. */
    private static final String ENGLISH = "en-US";

    /** The headless shell opens a page for much less work than the whole browser does. */
    private static final List<String> SHELL_FIRST =
            List.of("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");

    /** Most pages close before the slowest compiler, or compiling in the background, could pay for its work. */
    private static final List<String> BRIEF = List.of("--js-flags=--single-threaded --no-turbofan");

    private static final List<String> FLAGS = List.of(
            "--no-proxy-server",
            "--disable-quic",
            "--disable-gpu",
            "--disable-software-rasterizer",
            "--disable-audio-output",
            "--host-resolver-rules=MAP " + HOST + " 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND");

    private static final Path DATABASE =
            Path.of("target", "server-" + UUID.randomUUID() + ".db").toAbsolutePath();

    ServerProcess server;

    private final List<String> programs;
    private final List<String> flags;
    private final List<Visitor> visitors = new ArrayList<>();
    private Browser browser;

    Browsers() {
        this(SHELL_FIRST, BRIEF);
    }

    private Browsers(List<String> programs, List<String> moreFlags) {
        this.programs = programs;
        flags = Stream.concat(FLAGS.stream(), moreFlags.stream()).toList();
    }

    /** For what only the whole browser has, such as installing an app. */
    static Browsers whole() {
        return new Browsers(List.of("chromium", "chromium-browser", "google-chrome"), BRIEF);
    }

    /** With every compiler that a player's browser has. */
    static Browsers atFullSpeed() {
        return new Browsers(SHELL_FIRST, List.of());
    }

    @Override
    public void beforeAll(ExtensionContext context) throws IOException {
        Optional<Path> chromium = Programs.find("Chromium", programs, List.of());
        assumeTrue(chromium.isPresent(), "Chromium is not installed");
        ExtensionContext.Store shared = context.getStore(StoreScope.LAUNCHER_SESSION, Namespace.create(Browsers.class));
        server = shared.computeIfAbsent(ServerProcess.class, key -> serve(), ServerProcess.class);
        // Each visitor has a context of their own in the browser, which ends with Playwright.
        Playwright playwright = shared.computeIfAbsent(
                Playwright.class,
                key -> Playwright.create(
                        new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1"))),
                Playwright.class);
        browser = shared.computeIfAbsent(
                List.of(chromium.get(), flags),
                key -> playwright
                        .chromium()
                        .launch(new BrowserType.LaunchOptions()
                                .setExecutablePath(chromium.get())
                                .setArgs(flags)),
                Browser.class);
    }

    private static ServerProcess serve() {
        try {
            return new ServerProcess(CHECKOUT, "--db", DATABASE.toString());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Runs {@code battleship admin} on the server's database. */
    void admin(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of("admin"));
        command.addAll(List.of(arguments));
        command.addAll(List.of("--db", DATABASE.toString()));
        ServerProcess.run(CHECKOUT, command);
    }

    Visitor desktop() {
        return atTheStart(blankDesktop());
    }

    Visitor blankDesktop() {
        return open(
                "desktop", new Browser.NewContextOptions().setLocale(ENGLISH).setViewportSize(1280, 720));
    }

    Visitor phone() {
        return atTheStart(blankPhone());
    }

    /** With no page loaded yet. */
    Visitor blankPhone() {
        return blankPhone(ENGLISH);
    }

    Visitor blankPhone(String locale) {
        return open(
                "phone",
                new Browser.NewContextOptions()
                        .setLocale(locale)
                        .setViewportSize(360, 560)
                        .setDeviceScaleFactor(Boolean.getBoolean("screens") ? 2 : 1)
                        .setIsMobile(true)
                        .setHasTouch(true));
    }

    Visitor anotherTab(Visitor first, String path) {
        Visitor tab = new Visitor(first.page.context().newPage(), first.device);
        visitors.add(tab);
        tab.page.navigate(path);
        return tab;
    }

    @Override
    public void afterEach(ExtensionContext test) {
        if (test.getExecutionException().isPresent()) {
            visitors.stream()
                    .filter(visitor -> !visitor.page.isClosed())
                    .forEach(visitor -> System.out.printf(
                            "At %s the page read: %s%n",
                            visitor.page.url(), visitor.page.innerText("body").replaceAll("\\s+", " ")));
        }
        List<String> errors =
                visitors.stream().flatMap(visitor -> visitor.errors.stream()).toList();
        for (BrowserContext context : visitors.stream()
                .map(visitor -> visitor.page.context())
                .distinct()
                .toList()) {
            // A middleman must not be handed a request by a context that is closing.
            context.unrouteAll();
            context.close();
        }
        visitors.clear();
        assertThat(errors).isEmpty();
    }

    @Override
    public void afterAll(ExtensionContext context) throws IOException {
        if (server != null) {
            assertThat(server.complaints()).isEmpty();
        }
    }

    private static Visitor atTheStart(Visitor visitor) {
        visitor.page.navigate("/");
        return visitor;
    }

    private Visitor open(String device, Browser.NewContextOptions options) {
        Page page = browser.newContext(
                        options.setBaseURL("http://" + HOST + ":" + server.port).setReducedMotion(ReducedMotion.REDUCE))
                .newPage();
        // Making sounds is a tenth of a page's work.
        page.addInitScript("try { localStorage['battleship.muted'] ??= true; } catch {}");
        visitors.add(new Visitor(page, device));
        return visitors.get(visitors.size() - 1);
    }
}

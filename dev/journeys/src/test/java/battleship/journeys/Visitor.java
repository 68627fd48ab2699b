package battleship.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.testbed.Client.Ticket;
import com.deque.html.axecore.playwright.AxeBuilder;
import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import java.awt.geom.Point2D;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Someone with a page open, who taps on a phone and clicks on a desktop. */
final class Visitor {
    private static final int DOUBLE_TAP_PIXELS = 40;
    static final int DOUBLE_TAP_MILLIS = 500;
    private static final String MIDDLE = """
            (element) => {
              element.scrollIntoView({ block: "nearest" });
              const { x, y, width, height } = element.getBoundingClientRect();
              return [x + width / 2, y + height / 2];
            }""";

    private static final String CALL =
            "async ([name, list]) => (await import(document.body.dataset.main))[name](...JSON.parse(list))";

    /** A colour scheme changes only colours, so one of the two is spared the other rules. */
    private static final String VIOLATIONS = """
            async (coloursOnly) => {
              const runOnly = coloursOnly ? ["color-contrast", "link-in-text-block"] : undefined;
              // Cells with no text differ only in their names, so one row stands for the rest.
              const exclude = "[role=row] + [role=row] > :empty";
              const { violations } = await axe.run({ exclude }, { resultTypes: ["violations"], preload: false, runOnly });
              return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}${nodes[0].failureSummary}`);
            }""";

    final Page page;
    final List<String> errors = new ArrayList<>();
    final String device;

    private Point2D lastPlace = new Point2D.Double();
    private long lastPressed;

    Visitor(Page page, String device) {
        this.page = page;
        this.device = device;
        page.onPageError(errors::add);
        page.onConsoleMessage(message -> {
            // A refused request, or a server that is restarting, is logged by the browser itself.
            if (message.type().equals("error")
                    && !message.text().matches("(?s)(Failed to load resource|WebSocket connection).*")) {
                errors.add(message.text());
            }
        });
    }

    /** Never so soon after a press in the same place that the page would take the two for a double tap. */
    void press(Locator what) {
        what.waitFor();
        List<?> middle = (List<?>) what.evaluate(MIDDLE);
        Point2D place =
                new Point2D.Double(((Number) middle.get(0)).doubleValue(), ((Number) middle.get(1)).doubleValue());
        if (place.distance(lastPlace) < DOUBLE_TAP_PIXELS) {
            page.waitForTimeout(Math.max(0, lastPressed + DOUBLE_TAP_MILLIS - System.currentTimeMillis()));
        }
        if (device.equals("phone")) {
            what.tap();
        } else {
            what.click();
        }
        lastPlace = place;
        lastPressed = System.currentTimeMillis();
    }

    void press(String button) {
        press(button(button));
    }

    Locator button(String name) {
        // Asking by role works out the name of everything on the page, at each poll. Axe checks the names.
        return page.locator("button:is(:has-text(\"%s\"), [aria-label*=\"%1$s\" i]):visible".formatted(name));
    }

    void choose(String label, String value) {
        page.getByRole(
                        AriaRole.COMBOBOX,
                        new Page.GetByRoleOptions().setName(label).setExact(true))
                .last()
                .selectOption(value);
    }

    /** One of the options that are all on show, by its value. */
    void pick(String value) {
        press(page.locator(".chips [value='" + value + "']"));
    }

    /** Opens the setting up of a game from one of the first page's buttons, with all its options. */
    void setUp(String way) {
        press(way);
        press(page.locator(".more summary"));
    }

    void start() {
        press(page.locator(".go"));
    }

    /** Starts a game in two taps. */
    void begin(String way) {
        press(way);
        start();
    }

    /** Gives the link, once the fleet can be placed. */
    String invite(String name) {
        press("Invite a friend");
        page.getByLabel("Your name").fill(name);
        start();
        button("Ready").waitFor();
        return page.url();
    }

    /** Goes to another of the game's pages, with no reload. */
    void go(String path) {
        call("go", "'" + path + "'");
    }

    /** Shows what a test has put in storage, without the cost of loading the engine again. */
    void redraw() {
        go("/games");
        page.waitForSelector(".my-games");
        go("/");
    }

    /** Starts a game in this browser, and gives its id. */
    String play(String options) {
        String id = (String) call("createLocalGame", options);
        go("/g/" + id);
        return id;
    }

    Locator cell(String name) {
        return page.locator("[data-cell='" + name + "']").first();
    }

    void see(String text) {
        page.getByText(text).first().waitFor();
    }

    String heading() {
        return page.locator("h1").innerText();
    }

    /** Waits for this visitor's turn or for the end, and says whether it is their turn. */
    boolean awaitTurn() {
        page.waitForSelector("main:has(.result), main:has(.aiming):not(:has(.flying))");
        return page.locator(".result").count() == 0;
    }

    void fireAnywhere() {
        press(page.locator(".aiming .open").first());
    }

    /** Takes a shared device, which must be showing no ship. */
    void takeOver(String player) {
        see("Pass the device to " + player);
        assertThat(page.locator(".sea .ship").count()).isZero();
        press("I am " + player);
        press("Show my fleet");
    }

    /** Playwright's touch screen only taps. */
    void dragAFinger(Locator from, Locator to) {
        CDPSession devTools = page.context().newCDPSession(page);
        List<?> start = (List<?>) from.evaluate(MIDDLE);
        List<?> end = (List<?>) to.evaluate(MIDDLE);
        for (String type : List.of("touchStart", "touchMove", "touchEnd")) {
            List<?> at = type.equals("touchStart") ? start : end;
            String touch = "{type:%s,touchPoints:[{x:%s,y:%s}]}".formatted(type, at.get(0), at.get(1));
            devTools.send(
                    "Input.dispatchTouchEvent", JsonParser.parseString(touch).getAsJsonObject());
        }
    }

    /** Calls a function that main.js exports, with arguments in JSON that may have single quotes. */
    Object call(String function, String arguments) {
        return page.evaluate(CALL, callOf(function, arguments));
    }

    /** The same, with no wait for an answer. */
    void send(String function, String arguments) {
        page.evaluate("(call) => void (" + CALL + ")(call)", callOf(function, arguments));
    }

    private static List<String> callOf(String function, String arguments) {
        return List.of(function, "[" + arguments.replace('\'', '"') + "]");
    }

    /** Opens a server's game with the tokens of these seats. */
    Visitor sit(Map<Integer, Ticket> seats) {
        page.navigate("/g/" + keep(seats));
        return this;
    }

    /** Has these seats from the next page that is loaded, and gives their game's id. */
    String keep(Map<Integer, Ticket> seats) {
        String id = seats.values().iterator().next().game().replace("/api/games/", "");
        String tokens = seats.entrySet().stream()
                .map(seat -> seat.getKey() + ":'" + seat.getValue().token() + "'")
                .collect(Collectors.joining(","));
        page.addInitScript("localStorage['battleship.game.%s'] ??= JSON.stringify({id:'%s',at:0,tokens:{%s}})"
                .formatted(id, id, tokens));
        return id;
    }

    void openLeaving() {
        press("Menu");
        press("Resign or claim");
    }

    void resign() {
        openLeaving();
        press(page.locator("dialog .danger"));
    }

    /** Holds a screen to axe and to its width in both colour schemes, and leaves pictures in target/screens. */
    void inspect(String screen) {
        if (!(boolean) page.evaluate("'axe' in window")) {
            page.evaluate(AxeBuilder.getAxeScript() + ";0");
        }
        for (ColorScheme scheme : List.of(ColorScheme.DARK, ColorScheme.LIGHT)) {
            page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(scheme));
            assertThat((List<?>) page.evaluate(VIOLATIONS, scheme == ColorScheme.DARK))
                    .as("%s, %s, %s", screen, device, scheme)
                    .isEmpty();
            if (Boolean.getBoolean("screens")) {
                page.screenshot(new Page.ScreenshotOptions()
                        .setFullPage(true)
                        .setPath(Path.of(
                                "target/screens",
                                (screen + "-" + device + "-" + scheme + ".png").toLowerCase(Locale.ROOT))));
            }
        }
        assertThat(page.evaluate("document.documentElement.scrollWidth"))
                .as("the width of %s", screen)
                .isEqualTo(page.viewportSize().width);
    }
}

package battleship.journeys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import battleship.testbed.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** One journey beyond Chromium: a game against the computer on a static host, which goes on after the host has gone. */
@Tag("long")
@Timeout(240)
class OtherBrowsersIT {
    @Test
    void firefox() throws Exception {
        try (Driver browser = Driver.firefox(program("firefox-esr", "firefox"), home())) {
            play(browser);
        }
    }

    @Test
    void webKit() throws Exception {
        try (Driver browser = Driver.webKit(program("WebKitWebDriver"), program("xvfb-run"), home())) {
            play(browser);
        }
    }

    private static void play(Driver browser) throws Exception {
        try (StaticHost host = new StaticHost()) {
            browser.open(host.address());
            browser.press("Play the computer");
            browser.press("Ready");
            fire(browser, "E5");
            browser.evaluate("navigator.serviceWorker.ready.then(() => true)");
        }
        browser.reopen();
        fire(browser, "B2");

        assertThat(browser.evaluate("document.querySelectorAll('.aiming .open').length")
                        .asInt())
                .isEqualTo(98);
    }

    /** And waits for the computer's reply. */
    private static void fire(Driver browser, String cell) throws IOException {
        browser.click(".aiming .open[data-cell=" + cell + "]");
        browser.find(".aiming [data-cell=" + cell + "]:is(.miss, .hit)");
    }

    private static Path program(String... names) {
        Optional<Path> found = Programs.find(names[0], List.of(names), List.of());
        assumeTrue(found.isPresent(), names[0] + " is not installed");
        return found.get();
    }

    private static Path home() throws IOException {
        return Files.createTempDirectory(Path.of("target"), "browser").toAbsolutePath();
    }
}

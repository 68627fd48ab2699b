package battleship.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * A benchmark, which no ordinary build runs: the browser game with the CPU slowed four times. Chromium slows only the
 * page's own thread, so the engine is timed there.
 */
class BrowserSpeed {
    @RegisterExtension
    static final Browsers BROWSERS = Browsers.atFullSpeed();

    private static final String ENGINE = """
            async (games) => {
              globalThis.catalogue = (await import(document.body.dataset.main)).catalogue;
              const { answer } = await import(new URL("worker.js", new URL(document.body.dataset.main, location)));
              const ask = (question, args) => JSON.parse(answer(question, JSON.stringify(args))).answer;
              const times = [[], []];
              for (let seed = 1; seed <= games; seed++) {
                let game = ask("start", { players: ["expert", "easy"], seed: `${seed}` });
                while (game.computersTurn) {
                  const [start, seat] = [performance.now(), game.view.turn];
                  game = ask("play", { record: game.record, seed: "0", route: "computer" });
                  times[seat].push(performance.now() - start);
                }
              }
              return times;
            }""";

    private static final String TAP = """
            async () => {
              const cell = document.querySelector(".aiming .open");
              const name = cell.dataset.cell, board = cell.closest("section");
              const start = performance.now();
              cell.click();
              while (!board.querySelector(`[data-cell='${name}']:is(.miss, .hit, .sunk)`)) await new Promise(requestAnimationFrame);
              return performance.now() - start;
            }""";

    @Test
    void measure() {
        Visitor phone = BROWSERS.phone();
        phone.page.evaluate("localStorage['battleship.muted'] = false");
        phone.play("{'players':['human','easy']}");
        phone.press("Ready");
        JsonObject slowed = new JsonObject();
        slowed.addProperty("rate", 4);
        phone.page.context().newCDPSession(phone.page).send("Emulation.setCPUThrottlingRate", slowed);

        List<Object> taps = new ArrayList<>();
        while (taps.size() < 40 && phone.awaitTurn()) {
            phone.page.waitForTimeout(500);
            taps.add(phone.page.evaluate(TAP));
        }
        List<?> moves = (List<?>) phone.page.evaluate(ENGINE, 12);

        report("From a tap to the frame that shows its answer", taps);
        report("The engine's part in a shot, slowed too", (List<?>) moves.get(1));
        report("A move of expert", (List<?>) moves.get(0));
    }

    private static void report(String what, List<?> times) {
        double[] sorted = times.stream()
                .mapToDouble(time -> ((Number) time).doubleValue())
                .sorted()
                .toArray();
        assertThat(sorted).hasSizeGreaterThan(16);
        System.out.printf(
                Locale.ROOT,
                "%s: median %.0f ms, 99th percentile %.0f ms, of %d%n",
                what,
                sorted[sorted.length / 2],
                sorted[sorted.length * 99 / 100],
                sorted.length);
    }
}

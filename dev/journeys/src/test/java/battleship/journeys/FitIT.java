package battleship.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.formats.Languages;
import battleship.rules.words.Language;
import battleship.testbed.Client;
import battleship.testbed.Client.Ticket;
import com.microsoft.playwright.Page;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Each screen in each language, on a small phone under its browser's bars. */
@Timeout(400)
class FitIT {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    /** Words that are off the screen, cut short, broken or on top of others, and a game that scrolls or has small cells. */
    private static final String FAULTS = """
            () => {
              const faults = [], lines = [], range = document.createRange();
              const walker = document.createTreeWalker(document.querySelector("dialog") ?? document.body, NodeFilter.SHOW_TEXT);
              const isOutside = (box, { left, right }) => box.left < left - 1 || box.right > right + 1;
              while (walker.nextNode()) {
                const node = walker.currentNode, owner = node.parentElement, text = node.data.trim();
                if (!text || owner.closest(".board, option, .banner") || !owner.checkVisibility({ visibilityProperty: true })) continue;
                const around = [];
                for (let each = owner; each !== document.body; each = each.parentElement) around.push([each, getComputedStyle(each)]);
                if (around.some(([, style]) => style.clipPath !== "none")) continue;
                range.selectNode(node);
                const boxes = [...range.getClientRects()], whole = range.getBoundingClientRect();
                if (isOutside(whole, { left: 0, right: 360 })) faults.push(`off the screen: ${text}`);
                for (const [each, style] of around) {
                  const frame = each.getBoundingClientRect();
                  const isFrame = style.overflowX !== "visible" || each.matches("button, .button, th, td, .panel, .status");
                  const isLow = !each.matches("dialog, .shots") && whole.bottom > frame.bottom + 3;
                  if (isFrame && (isOutside(whole, frame) || isLow)) faults.push(`cut: ${text}`);
                }
                for (const word of node.data.matchAll(/[\\p{sc=Latin}\\p{sc=Cyrillic}]{2,}/gu)) {
                  range.setStart(node, word.index);
                  range.setEnd(node, word.index + word[0].length);
                  if (range.getBoundingClientRect().height > 1.5 * boxes[0].height) faults.push(`broken: ${word[0]}`);
                }
                // The foot of a sheet lies over what scrolls under it.
                if (!owner.closest("footer")) lines.push(...boxes.map((box) => ({ box, text })));
              }
              const shared = (one, other, from, to) => Math.min(one[to], other[to]) - Math.max(one[from], other[from]);
              for (const [at, one] of lines.entries())
                for (const other of lines.slice(0, at))
                  if (shared(one.box, other.box, "left", "right") > 2
                      && shared(one.box, other.box, "top", "bottom") > 0.4 * Math.min(one.box.height, other.box.height))
                    faults.push(`overlapping: ${one.text} and ${other.text}`);
              const { scrollWidth, scrollHeight } = document.documentElement;
              if (scrollWidth > 360) faults.push("the page is too wide");
              if (document.querySelector(".top").offsetHeight > 60) faults.push("the links take two rows");
              const cell = document.querySelector(":is(.target, .placing) .cell")?.getBoundingClientRect().width;
              if (cell < 26 || (cell && scrollHeight > 560)) faults.push(`cells of ${cell} in a page of ${scrollHeight}`);
              return faults;
            }""";

    private final Client client = new Client(BROWSERS.server.address());
    private final Visitor ada = BROWSERS.blankPhone();
    private final SoftAssertions softly = new SoftAssertions();

    @Test
    void everyScreenFitsInEnglishAndRussianAndAGameIsStoredAlike() {
        visitEveryScreen(List.of("en", "ru"));
    }

    @Test
    @Tag("long")
    void theSameInEveryLanguage() {
        visitEveryScreen(Languages.all().stream().map(Language::tag).toList());
    }

    private void visitEveryScreen(List<String> languages) {
        Ticket invited = client.create("{'rules':'polish','players':['human','human']}");
        List<Ticket> battle = client.battle("{'rules':'blind-salvo','clock':86400}");
        Scripts.fire(client, battle.get(0), "", "A9", "B9", "J2", "J4", "J6");
        Scripts.fire(client, battle.get(1), "", "J1", "J2", "J3", "A1");
        Scripts.fire(client, battle.get(0), "", "H2", "H4", "H6", "H8", "H10");
        // A small board is reviewed at once.
        Ticket over = client.create("{" + ShortGame.RULES + ",'players':['human','hard']}");
        client.post(over, "/fleet", "{'ships':" + ShortGame.FLEET + "}").ok();
        ada.page.addInitScript(
                "localStorage['battleship.odds'] = JSON.stringify({rules: 'solo-4', shots: ['A1 miss']})");
        List.of(invited, battle.get(0), over).forEach(seat -> ada.keep(Map.of(0, seat)));
        ada.page.navigate(linkTo(over));
        ada.awaitTurn();
        ada.fireAnywhere();
        ada.see("Computer fired");
        client.post(over, "/resign", "{}").ok();
        String hinted = ada.play("{'players':['human','easy','easy'],'rules':'shapes'}");
        ada.press("Ready");
        ada.press("Hints");
        String shared = (String) ada.call("createLocalGame", "{'players':['human','human']}");
        ada.go("/");
        ada.press("House rules");
        ada.page.waitForSelector(".shipyard");
        ada.press("Close");
        Object english = newRecord();

        for (String tag : languages) {
            ada.page.evaluate("(tag) => localStorage['battleship.language'] = JSON.stringify(tag)", tag);
            ada.page.navigate("/");
            softly.assertThat(newRecord()).isEqualTo(english);
            fit("start", ".resume");
            open("setup", ".card", "[value=master]");
            open("invite", ".company button", ".shipyard");
            open("calendar", ".hunt > :last-child", ".streaks dd:not(:empty)");
            visit("placing", linkTo(invited), ".grip");
            visit("battle", linkTo(battle.get(0)), ".battle .harmed");
            open("menu", ".status > button:last-child", "dialog .shots");
            visit("hints", "/g/" + hinted, ".advised");
            visit("hand-over", "/g/" + shared, ".status + .hand-over");
            visit("over", linkTo(over), ".moment .heat");
            visit("odds", "/odds", ".odds .advised");
            visit("games", "/games", ".games li");
            visit("tournaments", "/tournaments", "select:has([value=salvo])");
        }
        softly.assertAll();
    }

    private static String linkTo(Ticket seat) {
        return seat.game().replace("/api/games/", "/g/");
    }

    private Object newRecord() {
        Object answer = ada.call("engine", "'start',{'seed':'1','players':['human','easy']}");
        return assertThat(((Map<?, ?>) answer).get("record")).isNotNull().actual();
    }

    private void visit(String screen, String path, String ready) {
        ada.go(path);
        fit(screen, ready);
    }

    private void open(String screen, String button, String ready) {
        ada.page.locator(button).first().dispatchEvent("click");
        fit(screen, ready);
        ada.page.locator("dialog .close").dispatchEvent("click");
    }

    private void fit(String screen, String ready) {
        ada.page.locator(ready).first().waitFor();
        String name = screen + "-" + ada.page.evaluate("document.documentElement.lang");
        softly.assertThat((List<?>) ada.page.evaluate(FAULTS)).as(name).isEmpty();
        if (Boolean.getBoolean("screens")) {
            ada.page.screenshot(
                    new Page.ScreenshotOptions().setFullPage(true).setPath(Path.of("target/screens", name + ".png")));
        }
    }
}

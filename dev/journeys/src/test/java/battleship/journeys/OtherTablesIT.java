package battleship.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.testbed.Client;
import battleship.testbed.Client.Ticket;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The rules of other tables, as a player meets them. */
@Timeout(240)
class OtherTablesIT {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    private final Client client = new Client(BROWSERS.server.address());

    @Test
    void aShipIsBentByDraggingByTapsAndByKeys() {
        Visitor ada = BROWSERS.phone();
        String id = (String) ada.call("createLocalGame", """
                {'players':['human','easy'],'rules':{'columns':6,'rows':6,'bends':true,'touching':false,
                 'ship':[{'name':'Eel','length':4},{'name':'Dot','length':1}]}}""");
        ada.page.evaluate("""
                (id) => localStorage[`battleship.draft.${id}.0`] = JSON.stringify(
                  [{name: "Eel", cells: [[0, 0], [1, 0], [2, 0], [3, 0]]}, {name: "Dot", cells: [[5, 5]]}])""", id);
        ada.go("/g/" + id);
        ada.press("Bend");
        ada.dragAFinger(ada.cell("D1"), ada.cell("D3"));
        ada.see("The Eel is on C1, D1, D2, D3.");

        Stream.of("D2", "A4", "B4", "C4", "E1").forEach(cell -> ada.press(ada.cell(cell)));
        ada.see("It may bend, but its cells are joined along their edges.");
        assertThat(ada.cell("E5").getAttribute("aria-label")).isEqualTo("E5, too near another ship");

        Stream.of("E1", "B5").forEach(cell -> ada.press(ada.cell(cell)));
        ada.see("The Eel is on A4, B4, C4, B5.");

        ada.cell("B4").press("Escape");
        for (String key : "b Enter ArrowUp Enter ArrowLeft Enter ArrowDown Enter".split(" ", -1)) {
            ada.page.keyboard().press(key);
        }
        ada.see("The Eel is on B4, B3, A3, A4.");
        ada.press("Ready");
        ada.awaitTurn();
        assertThat(ada.page.locator(".looking [aria-label$=Eel]").count()).isEqualTo(4);
        assertThat(ada.page.locator(".looking .sea .ship").count()).isEqualTo(2);
    }

    @Test
    void aWeaponIsAimedTurnedAndConfirmedAndItsAnswerStaysOnTheBoard() {
        List<Ticket> seats = client.battle("{'rules':'arsenal'}");
        Visitor ada = BROWSERS.blankPhone().sit(Map.of(0, seats.get(0)));
        ada.awaitTurn();
        ada.press("Sonar ×3 (Submarine)");
        ada.press(ada.cell("D8"));
        ada.press(ada.cell("D2"));
        ada.press("Fire: Sonar D2");
        ada.see("You fired: Sonar D2 — contact.");
        Scripts.fire(client, seats.get(1), "", "J1");

        ada.press("Torpedo ×2 (Submarine)");
        ada.press(ada.cell("J5"));
        ada.press("Turn");
        ada.press("Turn");
        ada.inspect("torpedo");
        ada.press("Fire: Torpedo J5 left");

        ada.see("You fired: Torpedo J5 left — C5 hit, 7 misses.");
        assertThat(ada.cell("E2").getAttribute("aria-label")).isEqualTo("E2, contact");
        assertThat(ada.page.locator(".weapon b").allTextContents()).containsExactly("2", "1", "2", "1", "2");

        client.post(seats.get(1), "/resign", "{}").ok();
        ada.see("on offer");
        ada.page.locator(".plot input").fill("0");
        ada.see("Shot 1 of 2. You fired: Sonar D2 — contact. ");
        ada.page.locator(".plot input").fill("1");
        ada.see("Shot 2 of 2. You fired: Torpedo J5 left — C5 hit, 7 misses. ");
    }

    @Test
    void totalsAreWrittenOnTheGridWhereGuessesArePencilledAndTheGameIsCheckedAndReviewed() {
        List<Ticket> seats = client.battle("{'rules':'blind-salvo'}");
        Scripts.fire(client, seats.get(0), "", "A9", "B9", "J2", "J4", "J6");
        Scripts.fire(client, seats.get(1), "", "J1", "J2", "J3", "A1");
        Visitor ada = BROWSERS.blankPhone().sit(Map.of(0, seats.get(0)));
        ada.see("You fired: A9 B9 J2 J4 J6, 2 hits, sunk Destroyer.");
        ada.press("Pencil");
        ada.cell("J2").press("Enter");
        Stream.of("J4", "J2", "E5").forEach(cell -> ada.press(ada.cell(cell)));
        assertThat(ada.cell("J4").getAttribute("aria-label")).endsWith("pencilled as ship");
        ada.inspect("pencil");
        assertThat(ada.page.locator(".picked").count()).isZero();

        ada.page.reload();
        ada.awaitTurn();
        assertThat(ada.cell("J2").innerText()).matches("1\\s*2");
        assertThat(ada.cell("J2").getAttribute("aria-label"))
                .isEqualTo("J2, hit or miss, volley 1 with 2 hits, the last shot, pencilled as water");
        assertThat(ada.cell("E5").getAttribute("aria-label")).isEqualTo("E5, pencilled as ship");
        Stream.of("J10", "H9", "J8", "H7", "H5").forEach(cell -> ada.press(ada.cell(cell)));
        ada.press("Fire 5 shots");
        ada.see("You fired: J10 H9 J8 H7 H5, no hits.");
        assertThat(ada.cell("H5").getAttribute("aria-label")).startsWith("H5, miss, volley 2 with 0 hits");

        client.post(seats.get(1), "/resign", "{}").ok();
        ada.see("every answer fits the fleets");
        ada.see("on offer");
        ada.page.locator(".plot input").fill("0");
        ada.press("Try again");
        ada.press(ada.page.locator(".moment [data-cell=I9]"));
        ada.see("Your new shot: I9, in a volley (1 hit).");
    }

    @Test
    void houseRulesHaveOtherLettersAndUnnamedShipsInAGameAndOnTheOddsBoard() {
        Visitor ada = BROWSERS.phone();
        ada.page.evaluate("""
                localStorage["battleship.options"] = JSON.stringify({rules: {name: "Ours", columns: 2, rows: 2,
                  touching: true, turn: "one-shot", named: "when-sunk", contest: "battle",
                  ship: [{name: "Ray", shape: "#.\\n.#"}, {name: "Dot", length: 1, count: 2}]}})""");
        ada.redraw();
        ada.press("Change");
        ada.page.getByLabel("The board's letters").fill("АB");
        ada.see("Type them all on one keyboard");
        ada.page.getByLabel("The board's letters").fill("абв");
        ada.choose("A ship is named", "never");
        ada.choose("A turn", "salvo");
        ada.choose("Shots", "2");
        ada.see("Ships that are never named cannot differ in shots");
        ada.choose("Shots", "1");
        ada.choose("A volley has", "3");
        ada.choose("A volley is answered", "totals");
        ada.see("A turn is 3 shots");

        ada.start();
        ada.press("Ready");
        ada.awaitTurn();
        assertThat(ada.page.locator(".target .labels.across").innerText()).matches("А\\s+Б");
        Stream.of("А1", "Б1", "А2").forEach(cell -> ada.press(ada.cell(cell)));
        ada.press("Fire 3 shots");
        ada.see("You fired: А1 Б1 А2, 3 hits, 2 ships sunk.");
        ada.see("1 ship afloat");

        ada.go("/odds");
        ada.choose("Rules", "house-1");
        Stream.of("А1", "Б1").forEach(cell -> ada.press(ada.cell(cell)));
        ada.press("Enter the total");
        ada.press("2 hits");
        ada.choose("Sunk, not named", "2");
        ada.inspect("odds-total");
        ada.press("Done");
        ada.press("Correct А1");
        ada.choose("Sunk, not named", "1");
        ada.press("Done");
        ada.see("Exact, from 2 possible layouts");
        assertThat(ada.page.locator(".entries").innerText()).isEqualTo("А1 Б1, 2 hits, 1 ship sunk");
    }

    @Test
    void aPartnersFleetIsOnShowAndNoTargetAndAPartnerWhoWasSunkHasWon() {
        Ticket first = client.create("{'teams':2,'seas':'shared','players':['human','human','human','human'],"
                + "'name':'Ada','rules':{'columns':4,'rows':4,'ship':[{'name':'Dot','length':1}]}}");
        List<Ticket> seats = new ArrayList<>(List.of(first, client.join(first), client.join(first)));
        for (int seat = 0; seat < 3; seat++) {
            place(seats.get(seat), "A" + (seat + 1));
        }
        Visitor ada = BROWSERS.blankPhone().sit(Map.of(0, first));
        ada.see("Player 3's fleet");
        assertThat(ada.page.locator(".panel:has(.roll)").innerText())
                .containsSubsequence("Team 1", "Ada", "Player 3", "Team 2", "Player 2", "Open seat");
        seats.add(client.join(first));
        place(seats.get(3), "A4");

        ada.awaitTurn();
        ada.press(ada.page
                .getByRole(AriaRole.GROUP, new Page.GetByRoleOptions().setName("Partner"))
                .getByRole(AriaRole.BUTTON));
        assertThat(ada.cell("A3").getAttribute("aria-label")).isEqualTo("A3, Dot");
        ada.press(ada.cell("A3"));
        ada.see("That is your partner's fleet");
        ada.inspect("partner");
        ada.press("All");
        ada.press(ada.cell("A4"));
        ada.see("You fired: A4 sunk Dot");
        Scripts.fire(client, seats.get(1), "", "A1");
        ada.see("Your team plays on");
        Scripts.fire(client, seats.get(2), "", "A2");
        ada.see("Team 1 won: You and Player 3.");
        assertThat(ada.heading()).isEqualTo("Your team wins!");
        ada.see("every answer fits the fleets");
        ada.press(ada.page.getByText("My games"));
        assertThat(ada.page.locator("tbody tr").innerText()).matches("people\\s+1\\s+0\\s+0");
    }

    @Test
    void partnersOnOneDeviceKeepTheirFleetsAndTheirGuessesFromTheScreenBetweenTurns() {
        Visitor both = BROWSERS.phone();
        both.setUp("Two on one device");
        both.choose("Rules", "blind-salvo");
        both.choose("Players", "2x2");
        both.choose("Computers among friends", "2");
        both.page.getByLabel("Friends are partners").check();
        both.pick("easy");
        both.start();
        for (String player : List.of("Player 1", "Player 3")) {
            both.takeOver(player);
            both.press("Ready");
        }
        both.takeOver("Player 1");
        both.press("Pencil");
        both.cell("J10").press("Enter");
        both.page.waitForSelector(".guess-ship");
        both.press("Pencil");
        Stream.of("A1", "B2", "C3", "D4", "E5").forEach(cell -> both.cell(cell).press("Enter"));
        both.press("Fire 5 shots");
        both.takeOver("Player 3");
        both.awaitTurn();
        assertThat(both.cell("A1").getAttribute("aria-label")).contains("volley 1 with");
        assertThat(both.page.locator(".guess-ship").count()).isZero();
    }

    private void place(Ticket seat, String cell) {
        client.post(seat, "/fleet", "{'ships':[{'name':'Dot','cells':['" + cell + "']}]}")
                .ok();
    }
}

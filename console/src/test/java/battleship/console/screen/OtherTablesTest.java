package battleship.console.screen;

import static battleship.console.screen.Script.game;
import static battleship.console.screen.Script.lines;
import static battleship.console.screen.Script.run;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.console.draw.Medium;
import battleship.console.draw.Palette;
import battleship.rules.Disclosure;
import battleship.rules.Letters;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.game.Attribution;
import battleship.rules.game.Player;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OtherTablesTest {
    private static final String PLACED = "random||random||";
    private static final String ROUND = PLACED + "A1 B1 A2 A9 B9||J1 J2 J3 J4||";

    private static Screen duel(Rules rules) {
        return game(rules, Seas.SEPARATE, Attribution.NAMED, "Ada", "Bo");
    }

    @Test
    void eachCellOfAVolleyCarriesItsNumberAndItsCount() {
        assertThat(run(game(Preset.BLIND_SALVO), lines(ROUND + "board")))
                .contains(
                        " 1 1⁴ 1⁴  ·",
                        "3² a shot of volley 3, which had 2 hits",
                        "Ada fired at Bo: A1 B1 A2 A9 B9, 4 hits.\nAda sank Bo's Destroyer!",
                        "Bo fired at Ada: J1 J2 J3 J4, no hits.",
                        "pencil ship A1");
    }

    @Test
    void aTotalGivesTheHitsOnEachShipWhereEveryHitIsNamed() {
        assertThat(run(duel(Preset.BLIND_SALVO.rules().with(Disclosure.EVERY_HIT)), lines(ROUND + "board")))
                .contains("4 hits (2 on Carrier, 2 on Destroyer).");
    }

    @Test
    void aGuessCostsNoTurnAndIsSeenByNobodyElse() {
        String[] pages = run(
                        game(Preset.BLIND_SALVO),
                        Medium.TERMINAL,
                        Palette.PLAIN,
                        lines(
                                ROUND
                                        + "pencil A1 C1|pencil water b1|guess erase C1|pencil K1|F1 F2 F3 F4 F5||I1 I2 I3 I4||board"))
                .split("Battleship: ");

        assertThat(pages)
                .filteredOn(page -> page.contains("1x"))
                .allSatisfy(page -> assertThat(page).contains("Ada (you)"));
        assertThat(pages[pages.length - 1]).contains(" 1 1x 1-  ·", "x you guess ship");
        assertThat(String.join("", pages)).contains(" 1 1x 1⁴  x", "K1 is");
    }

    @Test
    void anUnnamedSinkingLeavesOnlyACount() {
        assertThat(run(duel(Preset.CLASSIC.rules().with(Disclosure.NEVER)), lines(PLACED + "A9||J1||B9|")))
                .contains("Ada fired at Bo: B9 sunk.\nAda sank one of Bo's ships!", "Afloat: 4 ships");
    }

    @Test
    void onlyAShipThatCanBendSaysHow() {
        assertThat(run(game(Preset.POLISH), lines("A1 B1 B2 C2")))
                .contains("To bend the ship, type all of its cells, such as", " 2 · ■ ■ ·");
        assertThat(run(game(Preset.RUSSIAN), lines("A1 B1 B2 C2"))).doesNotContain("To bend");
    }

    @Test
    void wideLettersKeepTheColumnsStraight() {
        assertThat(run(duel(Preset.CLASSIC.rules().with(Letters.of("イロハニホヘトチリヌ"))), lines("ロ1 right")))
                .contains("   イ ロ ハ", " 1  ·  ■  ■");
    }

    @Test
    void partnersSeeEachOtherAndWinTogether() {
        List<Player> players =
                Stream.of("Ada", "Bo", "Cy", "Di").map(Player::person).toList();
        Setup setup = Setup.of(Preset.CLASSIC.rules(), players)
                .then(alone -> alone.inTeams(2))
                .orElseThrow();
        Screen game = Screens.game(PlainTable.open(setup, Script.IN_ROWS).orElseThrow(), Script.HOST);

        assertThat(run(game, lines(PLACED + PLACED + "@3 A1|resign||resign||@4 A1||resign")))
                .containsPattern(
                        "@1 Ada, team 1 \\(you\\) +@3 Cy, team 1 +@2 Bo, team 2\n.*\n 1 ■ ■ ■ ■ ■ · · · · · +1 ■ ■ ■ ■ ■ · · · · · +1 · ·")
                .contains("Ada and Cy win!");
    }

    @Test
    void weaponsAreTypedByNameAndListedUnderEachBoard() {
        assertThat(run(game(Preset.ARSENAL), lines(PLACED + "barrage|barrage B2|sonar B2||bomb J9||sonar J9||board")))
                .contains(
                        "Submarine: Torpedo ×2, Sonar ×3",
                        "Barrage ×2 (Cruiser). Fires on 3 cells at once.",
                        "■ @ ■",
                        "for example: Barrage E5 right",
                        "Say which way the Barrage is to head: down or right.",
                        "Ada fired at Bo: Sonar B2 — contact.",
                        "Bo fired at Ada: Bomb J9 — I8 miss, J8 miss,",
                        "Ada fired at Bo: Sonar J9 — clear.",
                        " 1 * * * ·",
                        "~ proven water  * contact");
    }

    @Test
    void onATerminalWeaponsStandBesideTheBoardsSoThatATurnFitsTheScreen() {
        String[] pages = run(
                        game(Preset.ARSENAL),
                        Medium.TERMINAL,
                        Palette.PLAIN,
                        lines("random||yes|random||yes|sonar B2|yes|bomb J9|yes|board"))
                .split("Battleship: arsenal");

        assertThat(pages[pages.length - 1].lines())
                .hasSizeLessThanOrEqualTo(24)
                .allSatisfy(line -> assertThat(line).hasSizeLessThanOrEqualTo(80))
                .anySatisfy(line -> assertThat(line).matches(" 1 .* Carrier: + 1 .* Carrier:"))
                .anySatisfy(line -> assertThat(line).matches(" 9 .* Sonar ×2 + 9 [· ]*"));
    }

    @Test
    void aWeaponsExampleNamesAnOpponentWhereThereAreSeveral() {
        Screen three = game(Preset.ARSENAL.rules(), Seas.SEPARATE, Attribution.NAMED, "Ada", "Bo", "Cy");

        assertThat(run(three, lines(PLACED + "random||@2 Air strike E5")))
                .contains("Or a weapon, such as @2 Air strike E5.", "Ada fired at Bo: Air strike E5");
    }

    @Test
    void whereSinkingsAreUntoldABoardCountsItsHits() {
        assertThat(run(duel(Preset.CLASSIC.rules().with(Disclosure.UNTOLD)), lines(PLACED + "A9||J1||B9|")))
                .contains("Ada fired at Bo: B9 hit.", "Hit: 2 of 17 ship cells")
                .doesNotContain("sank");
    }
}

package battleship.console.screen;

import static battleship.console.screen.Script.WIPE;
import static battleship.console.screen.Script.game;
import static battleship.console.screen.Script.lines;
import static battleship.console.screen.Script.run;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.console.draw.Layout;
import battleship.console.draw.Medium;
import battleship.console.draw.Palette;
import battleship.rules.Contest;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.game.Attribution;
import battleship.rules.game.Seas;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BattleTest {
    private static final String PLACED = "random||random||";

    @Test
    void bothBoardsStandSideBySideWithTheLastShotsInWords() {
        assertThat(run(game(Preset.CLASSIC), lines(PLACED + "A9||A1||B9||J1|"))).contains("""
                Battleship: classic, 10×10

                Ada (you)                               Bo
                   A B C D E F G H I J                     A B C D E F G H I J
                 1 X ■ ■ ■ ■ · · · · o                   1 · · · · · · · · · ·
                 2 · · · · · · · · · ·                   2 · · · · · · · · · ·
                 3 ■ ■ ■ ■ · · · · · ·                   3 · · · · · · · · · ·
                 4 · · · · · · · · · ·                   4 · · · · · · · · · ·
                 5 ■ ■ ■ · · · · · · ·                   5 · · · · · · · · · ·
                 6 · · · · · · · · · ·                   6 · · · · · · · · · ·
                 7 ■ ■ ■ · · · · · · ·                   7 · · · · · · · · · ·
                 8 · · · · · · · · · ·                   8 · · · · · · · · · ·
                 9 ■ ■ · · · · · · · ·                   9 X # · · · · · · · ·
                10 · · · · · · · · · ·                  10 · · · · · · · · · ·
                Afloat: Carrier, Battleship, Cruiser,   Afloat: Carrier, Battleship, Cruiser,
                Submarine, Destroyer                    Submarine
                ■ ship  o miss  X hit  # sunk

                Ada fired at Bo: B9 sunk Destroyer.
                Ada sank Bo's Destroyer!
                Bo fired at Ada: J1 miss.
                """);
    }

    @Test
    void hitsAreRedAndMissesWhiteOnlyWhenThereIsColour() {
        String[] typed = lines(PLACED + "A1||J1||B1||J2|");

        assertThat(run(game(Preset.CLASSIC), Medium.TERMINAL, Palette.COLOUR, typed))
                .contains("\u001b[1;31mX", "\u001b[1;37mo");
        assertThat(run(game(Preset.CLASSIC), Medium.TERMINAL, Palette.PLAIN, typed))
                .doesNotContainPattern("\u001b\\[[\\d;]*m");
        assertThat(run(game(Preset.CLASSIC), typed)).doesNotContain("\u001b");
    }

    @Test
    void theScreenAndScrollbackAreWipedBetweenOneFleetAndTheOther() {
        String printed = run(
                game(Preset.CLASSIC),
                Medium.TERMINAL,
                Palette.PLAIN,
                lines("B1 right|random||C1 right|random||J9||J9||J8"));

        assertThat(printed.split(Pattern.quote(WIPE)))
                .hasSizeGreaterThan(5)
                .noneSatisfy(seen -> assertThat(seen).contains(" 1 · ■ ■ ■ ■ ■ ·", " 1 · · ■ ■ ■ ■ ■"))
                .noneSatisfy(seen -> assertThat(seen).containsSubsequence("■ ■", "press Enter"));
    }

    @Test
    void badInputCostsNeitherATurnNorAShot() {
        assertThat(run(game(Preset.CLASSIC), lines(PLACED + "a||K1|A1 A2|A1||J1||A1|resign")))
                .containsSubsequence(
                        "\"A\" is not a cell",
                        "No cell was given",
                        "K1 is off the board",
                        "takes 1 shot",
                        "A1 has already been fired on",
                        "Ada resigned.",
                        "Bo wins!",
                        "Ada: 1 shot, 1 hit, 100% accuracy",
                        "Bo: 1 shot, 0 hits, 0% accuracy");
    }

    @Test
    void theEndShowsBothFleetsAndOffersARematchThatTheOtherPlayerStarts() {
        assertThat(run(game(Preset.CLASSIC), lines(PLACED + "resign|maybe|yes")))
                .containsPattern(" 1 ■ ■ ■ ■ ■ · · · · · + 1 ■ ■ ■ ■ ■")
                .containsSubsequence("Bo wins!", "Rematch?", "yes or no", "Bo, place your Carrier");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "random|", PLACED, PLACED + "resign|"})
    void helpRulesAndQuitWorkAtEveryPrompt(String before) {
        assertThat(run(game(Preset.CLASSIC), lines(before + "HELP| rules |quit|help")))
                .containsOnlyOnce("At any prompt")
                .containsSubsequence("At any prompt", "The fleet: Carrier (5)", "Goodbye");
    }

    @ParameterizedTest
    @CsvSource({"'', Ada resigned.", "random|, Bo resigned.", "random||random||resign|, already over"})
    void resignWorksAtEveryPrompt(String before, String expected) {
        assertThat(run(game(Preset.CLASSIC), lines(before + "resign"))).contains(expected);
    }

    @Test
    void provenWaterIsMarkedAndCannotBeWasted() {
        assertThat(run(
                        game(
                                Preset.RUSSIAN
                                        .rules()
                                        .with(Preset.CLASSIC.rules().fleet()),
                                Seas.SEPARATE,
                                Attribution.NAMED,
                                "Ada",
                                "Bo"),
                        lines(PLACED + "A9|B9|C9")))
                .containsSubsequence(" 9 # # ~ ·", "~ proven water", "C9 is proven water");
    }

    @Test
    void aVolleyIsTypedOnOneLine() {
        assertThat(run(game(Preset.SALVO), lines(PLACED + "A9 B9 J1 J2 A1|")))
                .containsSubsequence(
                        "Ada, fire 5 shots",
                        "A9 hit; B9 sunk Destroyer; J1 miss; J2 miss; A1 hit.",
                        "Bo, fire 4 shots");
    }

    @Test
    void racersHaveNothingToHideFromEachOther() {
        Rules race = Preset.CLASSIC.rules().with(Contest.RACE);

        assertThat(run(game(race, Seas.SEPARATE, Attribution.NAMED, "Ada", "Bo"), "A9", "B9"))
                .doesNotContain("press Enter")
                .contains("Hits: Ada 1, Bo 1", "Bo sank the Destroyer!");
    }

    @Test
    void boardsMakeRoomForTheirTitles() {
        assertThat(run(
                        game(
                                Preset.CLASSIC.rules(),
                                Seas.SEPARATE,
                                Attribution.NAMED,
                                "Ada",
                                "Bo",
                                "Cy the Terror of the Seven Seas"),
                        lines("random||".repeat(3))))
                .contains("@3 Cy the Terror of the Seven Seas");
    }

    @Test
    void aDrawnRaceSaysWhoShareFirstPlace() {
        Rules classic = Preset.CLASSIC.rules();
        Rules race = classic.with(Contest.RACE).with(classic.shipTypes().subList(4, 5));

        assertThat(run(game(race, Seas.SEPARATE, Attribution.NAMED, "Ada", "Bo"), "A1", "B1"))
                .contains("Ada and Bo share first place.");
    }

    @ParameterizedTest
    @CsvSource({"SEPARATE, A6", "SHARED, A6", "OVERLAP, A11"})
    void eightPlayersWithLongNamesFitEightyColumns(Seas seas, String cell) {
        String[] names = Stream.of("一", "二", "三", "四", "五", "六", "七", "八")
                .map(name -> name.repeat(40))
                .toArray(String[]::new);

        String printed = run(
                game(Preset.TABLETOP.rules(), seas, Attribution.NAMED, names),
                lines("random||".repeat(8) + "@2 " + cell + "|"));

        assertThat(printed).contains(cell + " ", "@8 八");
        assertThat(printed.lines())
                .allSatisfy(line -> assertThat(Layout.width(line)).as(line).isLessThanOrEqualTo(80));
    }

    @Test
    void anAnonymousHitIsToldOnlyToItsVictim() {
        assertThat(run(
                        game(Preset.CLASSIC.rules(), Seas.SHARED, Attribution.ANONYMOUS, "Ada", "Bo", "Cy"),
                        lines("random||".repeat(3) + "A1|")))
                .containsSubsequence(
                        "Ada fired: A1 hit, hit.", "press Enter", "Afloat: not told", "Ada fired: A1 hit, hit (Bo).");
    }
}

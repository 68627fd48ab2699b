package battleship.solver.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import battleship.formats.shots.ShotLogFile;
import battleship.rules.Board;
import battleship.rules.Disclosure;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Shape;
import battleship.rules.ShipType;
import battleship.rules.game.Clue;
import battleship.solver.geometry.Geometry;
import battleship.solver.review.PaperOdds;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Scans and untold sinkings on boards too large to list. {@link MixedOddsTest} holds small ones to an enumerator. */
class ScanOddsTest {
    private static final Rules ARSENAL = Preset.ARSENAL.rules();

    private static List<Clue> clues(Rules rules, String log) {
        return ShotLogFile.parse(log.replace(';', '\n'), rules).clues();
    }

    private static Odds odds(Rules rules, String log, Oddsmaker.Patience patience) {
        return Oddsmaker.odds(Geometry.of(rules), clues(rules, log), patience).orElseThrow();
    }

    /** Here the ships that are left after a contact are counted by lanes. */
    @Test
    void tryingEachShipOfAContactAgreesWithSubtractingSweeps() {
        Rules rules = ARSENAL.withWeapons(List.of())
                .with(new Board(6, 7))
                .with(IntStream.of(4, 3, 3, 2, 2)
                        .mapToObj(length -> new ShipType(
                                "Ship " + length, Shape.straight(length).orElseThrow()))
                        .toList());
        for (String log : List.of("B2 C2 B3 C3 contact", "B2 C2 B3 C3 contact; C3 D3 E6 contact; C2 miss; F1 clear")) {
            Evidence evidence = Evidence.of(Geometry.of(rules), clues(rules, log));
            Odds swept =
                    new Sweep(evidence.withoutContacts()).count(Long.MAX_VALUE).orElseThrow();
            Odds counted = Counter.count(evidence, 100).orElseThrow();

            assertThat(Subtraction.count(evidence, 0, Long.MAX_VALUE)).contains(counted);
            assertThat(counted.layouts()).isLessThan(swept.layouts());
        }
    }

    @Test
    void evenTheBriefestOddsOfArsenalAreExact() {
        String log = "A1 B1 C1 A2 B2 C2 contact; E5 F5 E6 F6 contact; H8 I8 H9 I9 contact; C8 hit";

        assertThat(odds(ARSENAL, log, Oddsmaker.Patience.BRIEF).exact()).isTrue();
    }

    @Test
    void aScanIsAboutTheCellsThatHadNotBeenHitByThen() {
        assertThat(odds(ARSENAL, "A1 hit; A1 B1 clear", Oddsmaker.Patience.USUAL))
                .isEqualTo(odds(ARSENAL, "A1 hit; B1 miss", Oddsmaker.Patience.USUAL));
        assertThat(odds(ARSENAL, "A1 B1 contact; A1 hit", Oddsmaker.Patience.USUAL))
                .isEqualTo(odds(ARSENAL, "A1 hit", Oddsmaker.Patience.USUAL));
        assertThat(odds(ARSENAL, "A1 hit; A1 B1 contact", Oddsmaker.Patience.USUAL)
                        .chance(1))
                .isEqualTo(1);
    }

    @Test
    void manyContactsAreEstimatedAndAgreeWithTheirMirrorImage() {
        Odds odds = odds(
                ARSENAL,
                "A1 B1 contact; I10 J10 contact; C3 D3 contact; G8 H8 contact; E5 F6 contact; A5 A6 B5 contact; J5 J6 I6 contact",
                Oddsmaker.Patience.BRIEF);

        for (int cell = 0; cell < 100; cell++) {
            assertThat(odds.chance(cell)).isCloseTo(odds.chance(99 - cell), within(1e-9 + 5 * odds.error()));
        }
        assertThat(odds.chance(0) + odds.chance(1)).isGreaterThanOrEqualTo(1);
    }

    @Test
    void aRowOfHitsBetweenTwoMissesMayBeAWreckIfSinkingsAreUntold() {
        String log = "A1 hit; B1 hit; C1 miss; A2 miss; B2 miss";

        assertThat(odds(Preset.CLASSIC.rules(), log, Oddsmaker.Patience.USUAL).isPossible())
                .isFalse();
        assertThat(odds(Preset.CLASSIC.rules().with(Disclosure.UNTOLD), log, Oddsmaker.Patience.USUAL))
                .isEqualTo(odds(
                        Preset.CLASSIC.rules(),
                        "A1 hit; B1 sunk Destroyer; C1 miss; A2 miss; B2 miss",
                        Oddsmaker.Patience.USUAL));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "A1 B1 contact; A1 miss; B1 miss | Shot 3, B1 miss, cannot be true: no ship would be left to explain a scan's contact.",
                "A1 hit; A1 contact | Shot 2, A1 contact, cannot be true: no ship would be left to explain a scan's contact.",
                "A1 B1 clear; A1 hit | Shot 2, A1 hit, cannot be true: a scan found nothing there.",
                "A1 hit; A1 B1 A2 clear | Shot 2, A1 B1 A2 clear, cannot be true: the hit at A1 would belong to no ship."
            })
    void aScanThatCannotBeTrueIsNamed(String log, String why) {
        assertThat(PaperOdds.of(ShotLogFile.parse(log.replace(';', '\n'), ARSENAL), Oddsmaker.Patience.USUAL)
                        .refusal()
                        .orElseThrow()
                        .sentence()
                        .english())
                .isEqualTo(why);
    }
}

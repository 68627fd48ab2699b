package battleship.formats.shots;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.formats.Written;
import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Letters;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Shape;
import battleship.rules.ShipType;
import battleship.rules.Verdict;
import battleship.rules.game.Clue;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShotTest {
    private static final Rules CLASSIC = Preset.CLASSIC.rules();

    private static Verdict<Clue> clue(Rules rules, String typed) {
        return ShotLogFile.typed(List.of(typed), rules).map(log -> log.clues().get(0));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "E5 miss|E5 miss",
                "E5 water|E5 miss",
                "F7 sink Destroyer|F7 sunk Destroyer",
                "F7 sunk 2|F7 sunk Destroyer",
                "F7 sunk 4|F7 sunk Battleship",
                "F7 sunk 3|F7 sunk Cruiser",
                "F7 sunk a 5-cell ship|F7 sunk Carrier",
                "F7 hit 5|F7 hit Carrier",
                "F7 sunk Destroyer (2)|F7 sunk Destroyer",
                "F7 sunk Destroyer 3|F7 sunk Cruiser",
                "I fired at E5 and missed.|E5 miss",
                "E5? It's a hit!|E5 hit",
                "row 5, column E: miss|E5 miss",
                "e 5, Missed|E5 miss",
                "hit: 10a|A10 hit",
                "E5hit|E5 hit",
                "5 E miss|E5 miss",
                "1 E5 miss|E5 miss",
                "1 5E miss|E5 miss",
                "12,D6,miss|D6 miss",
                "Shot 3: D6 hit Sub|D6 hit Submarine",
                "F7 hit and sunk Destroyer|F7 sunk Destroyer",
                "F7 hit Destroyer & sunk|F7 sunk Destroyer",
                "F7 Hit! You sank my battleship!|F7 sunk Battleship",
                "F7 hit, sunk Aircraft Carrier|F7 sunk Carrier",
                "G2 hit carrier|G2 hit Carrier",
                "F7 -> SUNK (destroyer)!|F7 sunk Destroyer",
                "E5 sunk|E5 sunk",
                "E5 hit sunk|E5 sunk",
                "F7 Destroyer sank|F7 sunk Destroyer"
            })
    void aClueIsReadHoweverItIsWritten(String typed, String clue) {
        assertThat(clue(CLASSIC, typed).orElseThrow().text(CLASSIC.cellNames())).isEqualTo(clue);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "E5|has no answer",
                "miss|No cell",
                "K1 miss|off the board",
                "E5 sunk Yacht|no ship called",
                "E5 miss Carrier|names no ship",
                "E5 F6 hit|F6",
                "E5 miss hit|one answer",
                "E5 miss and sunk Destroyer|one answer",
                "E5 not hit|NOT",
                "A1 0 miss|Put a shot's number first",
                "1 K5 miss|K5 is off the board",
                "F7 hit 3|Name the ship",
                "F7 sunk 6|No ship of size 6",
                "F7 sunk Carrier 4|of size 5, not 4",
                "F7 hit Carrier, sunk Destroyer|one answer",
                "E5 hit?|\"?\" is not",
                "E5 hit 0 hits|one answer",
                "5,5 miss|which is the row"
            })
    void aDoubtfulClueIsRefused(String typed, String cause) {
        assertThat(clue(CLASSIC, typed).refusal().orElseThrow().message()).contains(cause);
    }

    @Test
    void aShipsNameIsNeverPartOfTheCell() {
        Rules shapes = Preset.SHAPES.rules();

        assertThat(clue(shapes, "10 hit I").value()).isEmpty();
        assertThat(clue(shapes, "A10 sunk I").value()).contains(new Clue(new Cell(0, 9), Answer.sunk("I")));
    }

    @Test
    void aShipMayBeCalledAnything() {
        Rules rules = CLASSIC.with(
                List.of(new ShipType("Hit U-2 (old)", Shape.straight(2).orElseThrow())));

        assertThat(clue(rules, "B1 sunk Hit_U-2_(old)").value())
                .contains(new Clue(new Cell(1, 0), Answer.sunk("Hit U-2 (old)")));
    }

    @Test
    void aNumberThatIsAlsoAShipsNameIsNotGuessed() {
        Rules numbered =
                CLASSIC.with(List.of(new ShipType("1", Shape.straight(2).orElseThrow())));
        assertThat(clue(numbered, "1 E5 hit").refusal().orElseThrow().message()).contains("E5 HIT or E5 HIT 1");
        assertThat(clue(numbered, "E5 hit 1").value()).contains(new Clue(new Cell(4, 4), Answer.hit("1")));
    }

    @Test
    void aNumberBeforeACellNumbersTheShot() {
        assertThat(Written.why(ShotLogFile.list(List.of("Shot 12 E5 miss", "3 A1 miss"), CLASSIC)))
                .contains("Shot 3 comes after shot 12");
        assertThat(Written.log(CLASSIC, "5 E miss\\3 A1 miss")).isEqualTo("E5 miss; A1 miss");
    }

    @Test
    void aPatrolBoatMakesEveryDestroyerOneOfThree() {
        String both = "A1 hit Destroyer\\C1 hit Patrol Boat";
        assertThat(Written.log(CLASSIC, "A1 hit Destroyer")).isEqualTo("A1 hit Destroyer");
        assertThat(Written.log(CLASSIC, both)).isEqualTo("A1 hit Cruiser; C1 hit Destroyer");
        assertThat(Written.log(CLASSIC, both + "\\E1 hit Cruiser")).startsWith("A1 hit Submarine");
    }

    @Test
    void aLineMayHoldSeveralShots() {
        for (String line : List.of(
                "A1 miss; B1 hit",
                "A1 miss, B1 hit",
                "A1 miss B1 hit",
                "1,A1,miss;2,B1,hit",
                "1 A1 miss 2 B1 hit",
                "miss A1; hit B1",
                "A1;miss;B1;hit")) {
            assertThat(Written.log(CLASSIC, line)).as(line).isEqualTo("A1 miss; B1 hit");
        }
    }

    @Test
    void aLetterBetweenTwoNumbersNeedsTheFirstToBeTheShots() {
        assertThat(Written.log(CLASSIC, "1,E,5,miss")).isEqualTo("E5 miss");
        assertThat(Written.why(clue(CLASSIC, "5,E,1,miss"))).contains("E5 or E1");
    }

    @Test
    void aLookAlikeIsNeverReadAsACell() {
        Rules russian = Preset.RUSSIAN.rules().with(Letters.of("АБВГДЕЖЗИК"));
        for (String typed : List.of("A5", "B5", "E5", "K5", "b5", "Β5", "Й5")) {
            assertThat(Written.why(clue(russian, typed + " miss"))).endsWith("АБВГДЕЖЗИК.");
        }
    }

    @Test
    void whatTheBotProtocolWritesIsReadBackWhateverTheShipsAreCalled() {
        for (String name :
                List.of("I", "2", "B2", "Hit", "A", "The Ship", "Water", "⚓", "空母", "Tug B2", "No. 1", "A//B")) {
            Rules rules =
                    CLASSIC.with(List.of(new ShipType(name, Shape.straight(2).orElseThrow())));
            for (Clue clue : List.of(
                    new Clue(new Cell(1, 1), Answer.hit(name)),
                    new Clue(new Cell(0, 1), Answer.sunk(name)),
                    new Clue(new Cell(1, 1), Answer.HIT),
                    new Clue(Written.cells("A1 B2"), List.of(Answer.HIT, Answer.sunk(name))),
                    new Clue(Written.cells("A1 B2"), List.of(Answer.hit(name), Answer.sunk(name))))) {
                String text = clue.text(rules.cellNames());
                assertThat(clue(rules, text).value()).as(text).contains(clue);
            }
        }
    }
}

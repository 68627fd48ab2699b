package battleship.rules.notation;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Shape;
import battleship.rules.ShipType;
import battleship.rules.game.Call;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CallNotationTest {
    private static final Rules CLASSIC = Preset.CLASSIC.rules();

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "E5 miss|E5 miss",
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
    void aCallIsReadHoweverItIsWritten(String typed, String call) {
        assertThat(new CallNotation(CLASSIC).call(typed).orElseThrow().text(CLASSIC.cellNames()))
                .isEqualTo(call);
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
                "A1 0 miss|put a shot's number first",
                "1 K5 miss|K5 is off the board",
                "F7 sunk 3|Name the ship"
            })
    void aDoubtfulCallIsRefused(String typed, String cause) {
        assertThat(new CallNotation(CLASSIC).call(typed).refusal().orElseThrow().message())
                .contains(cause);
    }

    @Test
    void aShipsNameIsNeverPartOfTheCell() {
        CallNotation shapes = new CallNotation(Preset.SHAPES.rules());

        assertThat(shapes.call("10 hit I").value()).isEmpty();
        assertThat(shapes.call("A10 sunk I").value()).contains(new Call(new Cell(0, 9), Answer.sunk("I")));
    }

    @Test
    void aShipMayBeCalledAnything() {
        Rules rules = CLASSIC.with(
                List.of(new ShipType("Hit U-2 (old)", Shape.straight(2).orElseThrow())));

        assertThat(new CallNotation(rules).call("B1 sunk Hit_U-2_(old)").value())
                .contains(new Call(new Cell(1, 0), Answer.sunk("Hit U-2 (old)")));
    }

    @Test
    void aNumberThatIsAlsoAShipsNameIsNotGuessed() {
        CallNotation numbered = new CallNotation(
                CLASSIC.with(List.of(new ShipType("1", Shape.straight(2).orElseThrow()))));
        assertThat(numbered.call("1 E5 hit").refusal().orElseThrow().message()).contains("E5 hit or E5 hit 1");
        assertThat(numbered.call("E5 hit 1").value()).contains(new Call(new Cell(4, 4), Answer.hit("1")));
    }

    @Test
    void aNumberBeforeACellNumbersTheShot() {
        assertThat(CallNotation.number("SHOT 12 E5 MISS")).contains(12);
        assertThat(CallNotation.number("5 E MISS 2")).isEmpty();
    }
}

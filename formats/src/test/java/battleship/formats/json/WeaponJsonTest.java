package battleship.formats.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.formats.RulesFile;
import battleship.rules.Cell;
import battleship.rules.Direction;
import battleship.rules.Disclosure;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Shape;
import battleship.rules.Weapon;
import battleship.rules.game.Move;
import battleship.rules.game.Player;
import battleship.rules.game.Setup;
import battleship.rules.game.Use;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WeaponJsonTest {
    private static final String ARMED = """
            name = "Armed"

            [[weapon]]
            name = "Fish"
            kind = "torpedo"

            [[weapon]]
            name = "Rake"
            kind = "strike"
            ship = "cruiser"
            uses = 2
            shape = "#.#"
            """;

    private static Move sent(String body) {
        Setup setup = Setup.of(Preset.ARSENAL.rules(), List.of(Player.AWAITED, Player.AWAITED))
                .orElseThrow();
        Fields fields = new Fields(Json.readObject(body.replace('\'', '"')).put("version", 2));
        return MoveRoute.SHOTS.read(() -> fields, Seat.FIRST, setup).move();
    }

    @Test
    void weaponsAndUntoldSinkingsAreReadAndPrinted() {
        Rules armed = RulesFile.parse(ARMED);
        Rules untold = RulesFile.parse("sinkings = 'untold'");

        assertThat(armed.weapons())
                .containsExactly(
                        Weapon.torpedo("Fish", 1),
                        Weapon.strike("Rake", Shape.pattern("#.#").orElseThrow(), 2)
                                .carriedBy("Cruiser"));
        assertThat(untold.disclosure()).isEqualTo(Disclosure.UNTOLD);
        assertThat(List.of(armed, untold))
                .allSatisfy(rules ->
                        assertThat(RulesFile.parse(RulesFile.print(rules))).isEqualTo(rules));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            kind = "strike"  | kind = "bomb"       | line 9: kind is one of
            kind = "strike"  | # none              | line 7: kind is missing
            uses = 2         | uses = 100          | line 11: A weapon has 1 to 99 uses, not 100.
            uses = 2         | usez = 2            | line 11: Unknown key "usez". Did you mean "uses"?
            shape = "#.#"    | shape = "..."       | line 12: A shape needs at least one #.
            shape = "#.#"    | # none              | line 8: Rake needs a shape
            ship = "cruiser" | ship = "Yacht"      | line 8: Rake belongs to "Yacht"
            name = "Rake"    | name = "FISH"       | line 8: Two weapons are called Fish.
            name = "Armed"   | turn = "salvo"      | line 4: A weapon takes the place of a turn's one shot
            name = "Armed"   | sinkings = "untold" | line 8: Losing Rake would tell which ship sank.
            name = "Armed"   | named = "untold"    | line 1: named is one of
            """)
    void aFaultHasItsLine(String right, String wrong, String fault) {
        assertThatThrownBy(() -> RulesFile.parse(ARMED.replace(right, wrong))).hasMessageStartingWith(fault);
    }

    @Test
    void untoldSinkingsGoWithNothingThatWouldTell() {
        assertThatThrownBy(() -> RulesFile.parse("named = 'every-hit'\nsinkings = 'untold'"))
                .hasMessageStartingWith("line 2: Where sinkings are untold");
        assertThatThrownBy(() -> RulesFile.parse("turn = 'salvo'\nsinkings = 'untold'"))
                .hasMessageStartingWith("line 2: Untold sinkings do not go with Salvo");
    }

    @Test
    void aRequestNeedsADirectionOnlyWhereThereIsAChoice() {
        Use torpedo = new Use(Preset.ARSENAL.rules().weapons().get(3), new Cell(0, 4), Direction.RIGHT);

        assertThat(sent("{'weapon':'torpedo','cells':['A5']}"))
                .isEqualTo(new Move.Fire(Seat.FIRST, Optional.empty(), torpedo));
        assertThatThrownBy(() -> sent("{'weapon':'Barrage','cells':['A5']}")).hasMessageContaining("down or right");
        assertThatThrownBy(() -> sent("{'weapon':'Bomb','cells':['A5','A6']}")).hasMessageContaining("one cell");
        assertThatThrownBy(() -> sent("{'weapon':'Ram','cells':['A5']}")).hasMessageContaining("no weapon called");
    }

    @Test
    void aDirectionWithNoWeaponIsNotTakenForAPlainShot() {
        assertThatThrownBy(() -> sent("{'direction':'right','cells':['A5']}"))
                .hasMessageContaining("weapon is missing");
    }
}

package battleship.rules.notation;

import static battleship.rules.Pictures.why;
import static battleship.rules.game.Games.ARMED;
import static battleship.rules.game.Games.BOMB;
import static battleship.rules.game.Games.battle;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Weapon;
import battleship.rules.game.Move;
import battleship.rules.presentation.UseWords;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WeaponNotationTest {
    private static final Rules RULES = ARMED.withWeapons(
            List.of(BOMB, Weapon.torpedo("Sea Bomb", 1), Weapon.torpedo("Ráfaga", 1), Weapon.torpedo("A", 1)));

    private static VolleyNotation notation(int players) {
        return new VolleyNotation(battle(RULES, players).viewFor(Seat.FIRST), Seat.FIRST);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bomb B2            | Bomb B2
            b2 BOMB            | Bomb B2
            sea bomb A2 right  | Sea Bomb A2 right
            seabomb d2         | Sea Bomb D2 left
            rafaga A1 down     | Ráfaga A1 down
            a b1               | A B1 down
            """)
    void aWeaponIsReadWithItsCellAndDirection(String typed, String read) {
        assertThat(UseWords.of(notation(2).fire(typed).orElseThrow().use().orElseThrow(), RULES)
                        .english())
                .isEqualTo(read);
    }

    @ParameterizedTest
    @ValueSource(strings = {"@3 rafaga A2 right", "rafaga @3 A2", "rafaga A2 right @3", "Cy rafaga A2"})
    void theOpponentMayComeBeforeOrAfterIt(String typed) {
        Move.Fire fire = notation(3).fire(typed).orElseThrow();

        assertThat(fire.target()).contains(Seat.THIRD);
        assertThat(UseWords.of(fire.use().orElseThrow(), RULES).english()).isEqualTo("Ráfaga A2 right");
    }

    @Test
    void aCellIsNeverTakenForAWeapon() {
        assertThat(notation(2).fire("a 2").orElseThrow().use()).isEmpty();
        assertThat(notation(2).use("B2")).isEmpty();
    }

    @Test
    void aSlipIsExplained() {
        assertThat(why(notation(2).fire("sea bomb A1"))).startsWith("Say which way the Sea Bomb is to head");
        assertThat(why(notation(2).fire("sea bomb B2 up"))).endsWith("as in B4 up.");
        assertThat(why(notation(2).fire("bomb B2 C3"))).contains("B2", "C3");
        assertThat(notation(2).use("sea bomb B2 up")).isPresent();
    }

    @Test
    void aNameAloneIsAWeapon() {
        WeaponNotation weapons = new WeaponNotation(battle(RULES, 2).setup());

        assertThat(weapons.weapon(" Bomb ")).contains(BOMB);
        assertThat(weapons.weapon("bomb B2")).isEmpty();
    }
}

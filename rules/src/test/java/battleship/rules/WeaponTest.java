package battleship.rules;

import static battleship.rules.Pictures.cell;
import static battleship.rules.Pictures.cells;
import static battleship.rules.Pictures.why;
import static battleship.rules.game.Games.ARMED;
import static battleship.rules.game.Games.BOMB;
import static battleship.rules.game.Games.HARBOUR;
import static battleship.rules.game.Games.SONAR;
import static battleship.rules.game.Games.TORPEDO;
import static battleship.rules.game.Games.players;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.game.Attribution;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WeaponTest {
    private static final Cells BOARD = new Board(10, 10).cells();

    private static Weapon strike(String picture) {
        return Weapon.strike("Mine", Shape.pattern(picture).orElseThrow(), 1);
    }

    private static String fault(Weapon... weapons) {
        return why(HARBOUR.withWeapons(List.of(weapons)).checked());
    }

    @Test
    void arsenalHasTheElectronicGamesWeapons() {
        assertThat(Preset.ARSENAL.rules().weapons())
                .map(weapon -> "%s %s %s %s %d"
                        .formatted(
                                weapon.ship().orElseThrow(),
                                weapon.name(),
                                weapon.kind(),
                                weapon.shape().map(Shape::picture).orElse(List.of()),
                                weapon.uses()))
                .containsExactly(
                        "Carrier Air strike STRIKE [.#., ###, .#.] 2",
                        "Battleship Bomb STRIKE [###, ###, ###] 1",
                        "Cruiser Barrage STRIKE [#, #, #] 2",
                        "Submarine Torpedo TORPEDO [] 2",
                        "Submarine Sonar SCAN [###, ###, ###] 3");
    }

    @Test
    void aShapeLiesAroundTheCellThatIsAimedAt() {
        Weapon hook = strike("#.\n#.\n##");

        assertThat(hook.headings()).containsExactly(Direction.values());
        assertThat(hook.covered(cell("E5"), Direction.DOWN, BOARD)).isEqualTo(cells("E4 E5 E6 F6"));
        assertThat(hook.covered(cell("E5"), Direction.RIGHT, BOARD)).isEqualTo(cells("F5 D6 E6 F6"));
        assertThat(strike("##\n##").headings()).containsExactly(Direction.DOWN);
    }

    @Test
    void eachLimitIsNamed() {
        assertThat(fault(strike("#####\n".repeat(5)), Weapon.torpedo("Fish", 99)))
                .isEqualTo("accepted");
        assertThat(fault(strike("#".repeat(26)))).isEqualTo("A weapon's shape has 1 to 25 cells, not 26.");
        assertThat(why(Shape.pattern("#" + ".".repeat(26)))).startsWith("From end to end, a weapon's shape");
        assertThat(fault(Weapon.torpedo("Fish", 0))).isEqualTo("A weapon has 1 to 99 uses, not 0.");
        assertThat(fault(Weapon.torpedo("Fish", 100))).endsWith("not 100.");
        assertThat(fault(Weapon.torpedo("", 1))).startsWith("A name has");
        assertThat(fault(Stream.of("ABCDEFGHI".split(""))
                        .map(name -> Weapon.torpedo(name, 1))
                        .toArray(Weapon[]::new)))
                .isEqualTo("A rule set has 0 to 8 weapons, not 9.");
    }

    @Test
    void aWeaponThatMakesNoSenseIsRefused() {
        assertThat(fault(new Weapon("Fish", Weapon.Kind.TORPEDO, BOMB.shape(), Optional.empty(), 1)))
                .endsWith("Take its shape out.");
        assertThat(fault(new Weapon("Eye", Weapon.Kind.SCAN, Optional.empty(), Optional.empty(), 1)))
                .startsWith("Eye needs a shape");
        assertThat(fault(Weapon.torpedo("A;B", 1))).isEqualTo("A weapon's name cannot hold \";\".");
        assertThat(fault(BOMB, Weapon.torpedo("bomb", 1))).startsWith("Two weapons are called Bomb.");
        assertThat(fault(BOMB.carriedBy("Yacht"))).endsWith("no such ship. Its ships are: Tug, Boat.");
    }

    @Test
    void soIsAMixThatHasNoMeaning() {
        assertThat(why(ARMED.with(Turn.SALVO).checked())).endsWith("do not go with Salvo.");
        assertThat(why(Setup.of(ARMED, players(3), Seas.SHARED, Attribution.NAMED)))
                .endsWith("need separate seas.");
        assertThat(Stream.of(Disclosure.NEVER, Disclosure.UNTOLD)).allSatisfy(secret -> {
            assertThat(why(HARBOUR.with(secret).withWeapons(List.of(TORPEDO)).checked()))
                    .startsWith("Losing Torpedo would tell which ship sank.");
            assertThat(why(HARBOUR.with(secret).withWeapons(List.of(SONAR)).checked()))
                    .isEqualTo("accepted");
        });
    }
}

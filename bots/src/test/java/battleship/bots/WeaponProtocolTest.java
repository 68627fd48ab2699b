package battleship.bots;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.formats.input.BadInput;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Direction;
import battleship.rules.Disclosure;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Shape;
import battleship.rules.Weapon;
import battleship.rules.game.Event;
import battleship.rules.game.Scan;
import battleship.rules.game.Use;
import battleship.solver.play.Level;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WeaponProtocolTest {
    private static final Rules ARSENAL = Preset.ARSENAL.rules();

    private static String talk(String lines) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new ProtocolPlayer(Level.EXPERT, new SplittableRandom(1))
                .play(new ByteArrayInputStream(lines.getBytes(UTF_8)), new PrintStream(out, true, UTF_8));
        return out.toString(UTF_8);
    }

    @Test
    void weaponsAndUntoldSinkingsAreAnnounced() {
        assertThat(Protocol.game(ARSENAL))
                .startsWith("game arsenal")
                .containsSubsequence(
                        "weapon Air_strike strike 2 B1 A2 B2 C2 B3",
                        "carried Air_strike Carrier",
                        "weapon Barrage strike 2 A1 A2 A3",
                        "weapon Torpedo torpedo 2");
        assertThat(Protocol.game(Preset.CLASSIC.rules().with(Disclosure.UNTOLD)))
                .startsWith("game custom")
                .endsWith("ship Destroyer A1 B1", "option sinkings untold");
    }

    @Test
    void aLopsidedShapeIsHeardAsItWasMeant() {
        Weapon hook = Weapon.strike(
                "Hook", new Shape(List.of(new Cell(2, 0), new Cell(0, 1), new Cell(1, 1), new Cell(1, 3))), 3);

        assertThat(WeaponProtocol.readWeapon(
                        Line.of(WeaponProtocol.lines(hook).get(0)).rest()))
                .contains(hook);
    }

    @Test
    void aLevelUsesOnlyWhatItIsArmedWithAndFollowsAScan() throws IOException {
        String game =
                "game custom\nboard 6 3\nship Tug A1 B1\nweapon Big_Net strike 1 A1 B1 A2 B2\nweapon Ray laser 1\n";

        assertThat(talk(game + "armed Big_Net:1 Ray:1\nshoot 1\n")).matches("use Big_Net \\w\\d down\n");
        assertThat(talk(game + "armed\nscan F3 contact\nshoot 1\n")).isEqualTo("fire F3\n");
        assertThat(talk(game + "you 0\nplayer 0 A\nplayer 1 B\narmed Big_Net:1\naim 1:1\n"))
                .matches("use 1 Big_Net \\w\\d down\n");
        assertThat(talk(game
                        + "you 0\nplayer 0 A\nplayer 1 B\nused 0 1 Big_Net A1 down\nscan 0 1 F3 contact\naim 1:1\n"))
                .isEqualTo("fire 1 F3\n");
    }

    @Test
    void aTableHearsWhoScannedWhom() {
        Use sonar = new Use(ARSENAL.weapons().get(4), new Cell(0, 0), Direction.DOWN);
        Scan scan = new Scan(Seat.SECOND, Cells.of(sonar.covered(ARSENAL.board().cells())), Scan.Echo.CLEAR);

        assertThat(TableProtocol.lines(new Event.Fired(
                        3, Seat.FIRST, Optional.of(Seat.SECOND), List.of(), Optional.of(sonar), Optional.of(scan))))
                .containsExactly("used 0 1 Sonar A1 down", "scan 0 1 A1 B1 A2 B2 clear");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Laser E5 | Air strike",
                "Bomb | No cell",
                "Bomb E5 sideways | not a direction",
                "Bomb E5 F5 | not a direction"
            })
    void aUseThatMakesNoSenseIsNamed(String text, String cause) {
        assertThatThrownBy(() -> WeaponProtocol.readUse(text, ARSENAL))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(cause);
    }
}

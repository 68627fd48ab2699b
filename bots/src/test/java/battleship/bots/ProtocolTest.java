package battleship.bots;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.formats.input.BadInput;
import battleship.rules.Board;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Shape;
import battleship.rules.ShipType;
import battleship.rules.Spacing;
import battleship.rules.Turn;
import battleship.solver.play.Level;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ProtocolTest {
    private static String talk(Level level, String lines) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new ProtocolPlayer(new BuiltInBot(level, new SplittableRandom(1)))
                .play(new ByteArrayInputStream(lines.getBytes(UTF_8)), new PrintStream(out, true, UTF_8));
        return out.toString(UTF_8);
    }

    @Test
    void classicIsAnnouncedWithNoOptions() {
        assertThat(Protocol.game(Preset.CLASSIC.rules()))
                .containsExactly(
                        "game classic",
                        "board 10 10",
                        "ship Carrier A1 B1 C1 D1 E1",
                        "ship Battleship A1 B1 C1 D1",
                        "ship Cruiser A1 B1 C1",
                        "ship Submarine A1 B1 C1",
                        "ship Destroyer A1 B1");
    }

    @Test
    void houseRulesAreCustomAndTheLetterIsAlwaysTheColumn() {
        ShipType tug = new ShipType("Old Tug", Shape.straight(3).orElseThrow());
        Rules rules = Preset.TABLETOP
                .rules()
                .with(new Board(2, 9))
                .with(List.of(tug, tug))
                .with(Spacing.APART)
                .with(Turn.SALVO);

        assertThat(Protocol.game(rules))
                .containsExactly(
                        "game custom",
                        "board 2 9",
                        "ship Old_Tug A1 A2 A3",
                        "ship Old_Tug A1 A2 A3",
                        "option touching no",
                        "option turn salvo",
                        "option named every-hit");
    }

    @Test
    void aBotAnswersOnlyHelloPlaceAndShoot() throws IOException {
        assertThat(
                        talk(
                                Level.HARD,
                                "hello 1\r\nweather fair\n\nopponent Bo\ngame classic\noption fog yes\nplace\nincoming A1 miss\nshoot 2\nend loss\nquit\nhello 1\n"))
                .matches("ready hard\nfleet Carrier( \\w+){5}; Battleship .*\nfire \\w+ \\w+\n");
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void everyLevelFindsTheLastOpenCell(Level level) throws IOException {
        assertThat(
                        talk(
                                level,
                                "game custom\nboard 2 2\nship Old_Tug A1 B1\nresult A1 hit\nresult B1 miss\nresult B2 miss\nshoot 1\n"))
                .isEqualTo("fire A2\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "board ten ten|two numbers",
                "shoot 0|number of shots",
                "shoot 101|only 100 cells",
                "result K1 hit|off the board",
                "ship Tug A1 C1|not joined"
            })
    void aKnownLineThatMakesNoSenseIsNamed(String line, String cause) {
        assertThatThrownBy(() -> talk(Level.HARD, "game classic\n" + line + "\n"))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("line 2", cause);
    }

    @Property(seed = "1", tries = 400)
    void aHostThatLiesGetsAnswersOrANamedError(@ForAll Level level, @ForAll long seed) throws IOException {
        List<String> lines = List.of(
                "game solo-4",
                "game custom",
                "board 3 3",
                "board 1 99",
                "ship Tug A1 B1",
                "ship Dot A1",
                "option touching no",
                "place",
                "shoot 1",
                "shoot 3",
                "result %s hit",
                "result %s miss",
                "result %s sunk small",
                "result %s sunk Tug",
                "result %s hit large",
                "incoming %s hit",
                "reveal Tug %s A1",
                "end win",
                "opponent Bo");
        Random random = new Random(seed);
        String talk = "game solo-4\n"
                + random.ints(20, 0, lines.size())
                        .mapToObj(line ->
                                lines.get(line).formatted("" + (char) ('A' + random.nextInt(3)) + random.nextInt(1, 4))
                                        + "\n")
                        .collect(joining());
        try {
            assertThat(talk(level, talk).lines()).allMatch(answer -> answer.matches("(fire|fleet) .+"));
        } catch (BadInput named) {
            assertThat(named).hasMessageStartingWith("line ");
        }
    }
}

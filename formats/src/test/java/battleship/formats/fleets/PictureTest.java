package battleship.formats.fleets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.formats.RulesFile;
import battleship.rules.Rules;
import battleship.rules.placing.Dock;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A slash ends a row. */
class PictureTest {
    private static final String SHIPS = "ship = [{name = 'Tug', length = 2}, {name = 'Barge', length = 3}]\n";
    private static final Rules RULES = RulesFile.parse(SHIPS + "columns = 5\nrows = 3");

    private static List<String> read(Rules rules, String picture) {
        return FleetFile.print(FleetFile.parse(picture.replace('/', '\n'), Dock.empty(rules)), rules.cellNames());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "XXOOO/OOOOO/OOXXX",
                "OOXXX/XXXXX/XXOOO",
                "##.../...../..###",
                "11000/00000/00111",
                "xx---/-----/--xxx",
                "  E D C B A/1 . . . X X/2 . . . . ./3 X X X . .",
                "  A B C D E/1 X X/2/3     X X X",
                " ABCDE/1XX/2/3  XXX",
                "+-----+/|XX   |/|     |/|  XXX|/+-----+",
                "1 | X X       |/2 |           |/3 |     X X X |",
                "XX//  XXX",
                "X X//    X X X",
                "<>.../...../..<M>",
                "My fleet//  A B C D E/1 X X O O O/2 O O O O O/3 O O X X X/X is a ship",
                "  0 1 2 3 4/0 2 2 _ _ _/1 _ _ _ _ _/2 _ _ 3 3 3",
                ",A,B,C,D,E,/1,X,X,,,,/2,,,,,,/3,,,X,X,X,",
                "X,X,,,/,,,,/,,X,X,X",
                "\tA\tB\tC\tD\tE/1\tX\tX\t\t\t/2\t\t\t\t\t/3\t\t\tX\tX\tX",
                "| |A|B|C|D|E|/|-|-|-|-|-|-|/|1|X|X| | | |/|2| | | | | |/|3| | |X|X|X|",
                "+-----+/|XX~~~|/|~~~~~|/|~~XXX|/+-----+",
                "🚢🚢🌊🌊🌊/🌊🌊🌊🌊🌊/🌊🌊🚢🚢🚢",
                "1 X X O O O/2 O O O O O/3 O O X X X/Tug A1 B1/Barge C3 right"
            })
    void aPictureIsReadHoweverItIsDrawn(String picture) {
        assertThat(read(RULES, picture)).containsExactly("Tug A1 B1", "Barge C3 D3 E3");
    }

    @Test
    void shipsThatTouchAreReadWhereThereIsOneWay() {
        assertThat(read(RULES, "XXXOO/XXOOO/OOOOO")).containsExactly("Tug A2 B2", "Barge A1 B1 C1");
        assertThat(read(RULES, "BBBTT/...../.....")).containsExactly("Tug D1 E1", "Barge A1 B1 C1");
        assertThat(read(RULES, "<><M>/...../.....")).containsExactly("Tug A1 B1", "Barge C1 D1 E1");
        assertThat(read(RULES, "^<>../M..../v....")).containsExactly("Tug B1 C1", "Barge A1 A2 A3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            XXXXX/OOOOO/OOOOO         | more than one way to read the ship on A1
            XXOOO/OOOOO/OOOXX         | 4 cells of ships, and the fleet has 5
            XOXOO/OOOOO/OOXXX         | do not make the shapes of the fleet
            XXOOO/OOOO/OOXXX          | line 2: This row
            XXOOO/OOOOOO/OOXXX        | a mark too many
            A B D C E/XXOOO/OOOOO/OOXXX | line 1: The picture's columns are not labelled in order
            XXOOO/OOXXX               | has 2 rows, and the board has 3
            3 XXOOO/2 OOOOO/1 OOXXX   | not labelled in order
            A XXOOO/B OOOOO/C OOXXX   | letters on its rows
            XXOOO/OOOOO/OOXXX/Tug A2 right/Barge C3 right | The picture has a ship on A1
            """)
    void aDoubtfulPictureSaysWhy(String picture, String cause) {
        assertThatThrownBy(() -> read(RULES, picture)).hasMessageContaining(cause);
    }

    @Test
    void theRulesSayWhereShipsMayNotTouch() {
        Rules apart = RulesFile.parse(SHIPS + "columns = 5\nrows = 3\ntouching = false");
        assertThatThrownBy(() -> read(apart, "XXOOO/OOXXX/OOOOO")).hasMessageContaining("would touch the Tug at C2");
    }

    @Test
    void whereShipsFillHalfTheBoardOnlyDotsAreSurelyWater() {
        Rules half = RulesFile.parse(SHIPS + "columns = 5\nrows = 2");
        assertThatThrownBy(() -> read(half, "XXOOO/OOXXX")).hasMessageContaining("either could be the ships");
        assertThat(read(half, "XX.../..XXX")).containsExactly("Tug A1 B1", "Barge C2 D2 E2");
    }

    @Test
    void aListOnATinyBoardIsNoPicture() {
        Rules tiny = RulesFile.parse("columns = 2\nrows = 2\nship = [{name = 'Dot', length = 1, count = 2}]");
        assertThat(read(tiny, "A1/B2")).containsExactly("Dot A1", "Dot B2");
    }
}

package battleship.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import battleship.formats.input.BadInput;
import battleship.rules.Answers;
import battleship.rules.Bending;
import battleship.rules.Board;
import battleship.rules.Letters;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.ShipType;
import battleship.rules.Spacing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RulesFileTest {
    private static final String HARBOUR = """
            name = "Harbour"
            columns = 8
            touching = false

            [[ship]]
            name = "Tug"
            length = 2
            count = 2

            [[ship]]
            name = "Hook"
            shape = \"""
            #.
            #.
            ##
            \"""
            """;

    @ParameterizedTest
    @EnumSource(Preset.class)
    void everyPresetRoundTrips(Preset preset) {
        assertThat(RulesFile.parse(RulesFile.print(preset.rules()))).isEqualTo(preset.rules());
    }

    @Test
    void whatIsLeftOutIsAsInClassic() {
        Rules rules = RulesFile.parse(HARBOUR);

        assertThat(rules)
                .isEqualTo(Preset.NO_TOUCH
                        .rules()
                        .named("Harbour")
                        .with(new Board(8, 10))
                        .with(rules.fleet()));
        assertThat(rules.fleet()).map(ShipType::name).containsExactly("Tug", "Tug", "Hook");
        assertThat(rules.fleet().get(2).shape())
                .isEqualTo(Preset.SHAPES.rules().fleet().get(0).shape());
        assertThat(RulesFile.parse("")).isEqualTo(Preset.CLASSIC.rules().named("house rules"));
    }

    @Test
    void awkwardNamesAndScatteredTwinsRoundTrip() {
        Rules rules =
                RulesFile.parse(HARBOUR + "[[ship]]\nname = 'TUG'\nlength = 2").named("\"Ω\\ 🚢");

        assertThat(rules.fleet()).map(ShipType::name).containsExactly("Tug", "Tug", "Hook", "Tug");
        assertThat(RulesFile.parse(RulesFile.print(rules))).isEqualTo(rules);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            columns = 8      | colums = 8          | line 2: Unknown key "colums". Did you mean "columns"?
            columns = 8      | columns = 27        | line 2: A board has 2 to 26 columns, not 27.
            columns = 8      | columns = "8"       | line 2: columns must be a whole number, without quotation marks, not "8".
            columns = 8      | columns 8           | line 2: This is not TOML
            columns = 8      | columns\u00a0= 8    | line 2: This is not TOML (Unknown token). The line holds an invisible character, NO-BREAK SPACE.
            touching = false | touching = "no"     | line 3: touching must be true, false or "corners"
            touching = false | turn = "slavo"      | line 3: turn is one of "one-shot", "again-after-hit", "salvo", not "slavo". Did you mean "salvo"?
            count = 2        | rows = 8            | line 8: Unknown key "rows". Move it above the first [[ship]] line.
            count = 2        | count = 30          | line 10: A fleet has 1 to 30 ships, not 31.
            count = 2        | count = 99999999999 | line 8: count is far past its limit.
            length = 2       | lenght = 2          | line 7: Unknown key "lenght". Did you mean "length"?
            length = 2       | ``                  | line 5: A ship has either a length
            length = 2       | length = 11         | line 5: The fleet cannot fit: the Tug is too big
            name = "Hook"    | name = 7            | line 11: name must be text
            `##`             | `..#`               | line 12: A shape's cells are joined at their edges or corners
            [[ship]]         | [[ships]]           | line 5: Unknown key "ships". Did you mean "ship"?
            """)
    void aFaultGivesItsLineAndTheLikelyMend(String right, String wrong, String message) {
        assertThatThrownBy(() -> RulesFile.parse(HARBOUR.replace(right, wrong)))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void aCombinationWithNoMeaningIsRefused() {
        assertThatThrownBy(() -> RulesFile.parse("contest = 'race'\nturn = 'Salvo'"))
                .hasMessageStartingWith("line 2: Salvo");
    }

    private static final String OTHER_TABLES = """
            touching = "corners"
            bends = true
            turn = "salvo"
            answers = "totals"
            letters = "абвгдежзик"

            [[ship]]
            name = "Eel"
            length = 4
            shots = 3

            [[ship]]
            name = "Barge"
            shape = "###"

            [[ship]]
            name = "Seaplane"
            shape = ".#.\\n#.#"
            """;

    @Test
    void theOptionsOfOtherTablesAreReadAndPrinted() {
        Rules rules = RulesFile.parse(OTHER_TABLES);

        assertThat(rules.fleet())
                .extracting(ShipType::bending, ShipType::shots)
                .containsExactly(tuple(Bending.BENDS, 3), tuple(Bending.RIGID, 1), tuple(Bending.RIGID, 1));
        assertThat(rules)
                .extracting(Rules::spacing, Rules::answers, Rules::letters)
                .containsExactly(Spacing.CORNERS, Answers.TOTALS, Letters.of("АБВГДЕЖЗИК"));
        assertThat(RulesFile.parse(RulesFile.print(rules))).isEqualTo(rules);
        Rules fixed = RulesFile.parse("turn = 'salvo'\nshots = 3\nnamed = 'never'\ncontest = 'solo'");
        assertThat(fixed.shots()).hasValue(3);
        assertThat(RulesFile.parse(RulesFile.print(fixed))).isEqualTo(fixed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            turn = "salvo"   | turn = "one-shot" | line 4: Totals answer a volley
            bends = true     | shots = 2         | line 2: A volley cannot both be fixed and follow the ships
            bends = true     | named = "never"   | line 2: Ships that are never named cannot differ in shots
            абвгдежзик       | абвгд             | line 5: A 10×10 board needs 10 letters
            length = 4       | length = 7        | line 8: A ship that bends has at most 6 cells
            shots = 3        | shots = 0         | line 10: A volley has 1 to 100 shots, not 0
            """)
    void optionsThatDoNotCombineAreRefusedAtTheirLine(String right, String wrong, String message) {
        assertThatThrownBy(() -> RulesFile.parse(OTHER_TABLES.replace(right, wrong)))
                .hasMessageStartingWith(message);
    }
}

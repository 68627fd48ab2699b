package battleship.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.formats.input.BadInput;
import battleship.rules.Board;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.ShipType;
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
            touching = false | touching = "no"     | line 3: touching must be true or false
            touching = false | turn = "slavo"      | line 3: turn is one of "one-shot", "again-after-hit", "salvo", not "slavo". Did you mean "salvo"?
            count = 2        | rows = 8            | line 8: Unknown key "rows". Move it above the first [[ship]] line.
            count = 2        | count = 30          | line 10: A fleet has 1 to 30 ships, not 31.
            count = 2        | count = 99999999999 | line 8: count is far past its limit.
            length = 2       | lenght = 2          | line 7: Unknown key "lenght". Did you mean "length"?
            length = 2       | ``                  | line 5: A ship has either a length
            length = 2       | length = 11         | line 5: The fleet cannot fit: the Tug is too big
            name = "Hook"    | name = 7            | line 11: name must be text
            `##`             | `.#`                | line 12: A shape's cells are joined along their edges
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
}

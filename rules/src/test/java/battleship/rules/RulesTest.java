package battleship.rules;

import static battleship.rules.Pictures.why;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RulesTest {
    private static final Rules CLASSIC = Preset.CLASSIC.rules();

    private static ShipType straight(String name, int length) {
        return new ShipType(name, Shape.straight(length).orElseThrow());
    }

    @ParameterizedTest
    @CsvSource({
        "classic, 10, 5 4 3 3 2, MAY_TOUCH, ONE_SHOT, WHEN_SUNK, COLUMN_LETTERS, BATTLE",
        "tabletop, 10, 5 4 3 3 2, MAY_TOUCH, ONE_SHOT, EVERY_HIT, ROW_LETTERS, BATTLE",
        "salvo, 10, 5 4 3 3 2, MAY_TOUCH, SALVO, WHEN_SUNK, COLUMN_LETTERS, BATTLE",
        "no-touch, 10, 5 4 3 3 2, APART, ONE_SHOT, WHEN_SUNK, COLUMN_LETTERS, BATTLE",
        "russian, 10, 4 3 3 2 2 2 1 1 1 1, APART, AGAIN_AFTER_HIT, WHEN_SUNK, COLUMN_LETTERS, BATTLE",
        "shapes, 10, 4 4 1 1, APART, ONE_SHOT, WHEN_SUNK, COLUMN_LETTERS, BATTLE",
        "race, 10, 4 4 1 1, APART, AGAIN_AFTER_HIT, WHEN_SUNK, COLUMN_LETTERS, RACE",
        "solo-4, 4, 3 2, MAY_TOUCH, ONE_SHOT, EVERY_HIT, ROW_LETTERS_FROM_ZERO, SOLO",
        "solo-5, 5, 3 2 2, MAY_TOUCH, ONE_SHOT, EVERY_HIT, ROW_LETTERS_FROM_ZERO, SOLO",
        "solo-6, 6, 3 3 2 2, MAY_TOUCH, ONE_SHOT, EVERY_HIT, ROW_LETTERS_FROM_ZERO, SOLO"
    })
    void aPresetIsANamedChoiceOfOptions(
            String name,
            int side,
            String sizes,
            Spacing spacing,
            Turn turn,
            Disclosure disclosure,
            Labels labels,
            Contest contest) {
        Rules rules = Preset.named(name).orElseThrow().rules();

        assertThat(rules)
                .isEqualTo(new Rules(
                        name, new Board(side, side), rules.fleet(), spacing, turn, disclosure, labels, contest));
        assertThat(rules.fleet().stream().map(ship -> "" + ship.shape().size()).collect(joining(" ")))
                .isEqualTo(sizes);
        assertThat(rules.checked().value()).contains(rules);
    }

    @Test
    void aPresetIsFoundInAnyCase() {
        assertThat(Preset.named("No-Touch")).contains(Preset.NO_TOUCH);
        assertThat(Preset.named("chess")).isEmpty();
    }

    @Test
    void limitsAreNamed() {
        assertThat(why(CLASSIC.with(new Board(27, 10)).checked())).isEqualTo("A board has 2 to 26 columns, not 27.");
        assertThat(why(CLASSIC.with(new Board(10, 1)).checked())).isEqualTo("A board has 2 to 26 rows, not 1.");
        assertThat(why(CLASSIC.with(List.of()).checked())).isEqualTo("A fleet has 1 to 30 ships, not 0.");
        assertThat(why(CLASSIC.with(Collections.nCopies(31, straight("Dot", 1))).checked()))
                .contains("not 31");
        assertThat(why(CLASSIC.named("x".repeat(41)).checked())).isEqualTo("A name has 1 to 40 characters, not 41.");
        assertThat(why(CLASSIC.named("🚢".repeat(40)).checked())).isEqualTo("accepted");
    }

    @Test
    void namesHoldNothingThatATerminalWouldObey() {
        assertThat(why(CLASSIC.named("a\u001b[2J").checked()))
                .contains("control character")
                .doesNotContain("\u001b");
        assertThat(why(CLASSIC.named("  ").checked())).contains("not 0");
    }

    @Test
    void aFleetThatCannotFitIsRefused() {
        assertThat(why(CLASSIC.with(new Board(4, 4))
                        .with(List.of(straight("Long", 5)))
                        .checked()))
                .isEqualTo("The fleet cannot fit: the Long is too big for a 4×4 board.");
        assertThat(why(CLASSIC.with(new Board(5, 3)).checked()))
                .isEqualTo("The fleet cannot fit: it has 17 cells and the board has 15.");
        assertThat(why(CLASSIC.with(Collections.nCopies(20, straight("Long", 5)))
                        .checked()))
                .isEqualTo("accepted");
    }

    @Test
    void aShipsNameTellsItsShape() {
        assertThat(why(CLASSIC.with(List.of(straight("Tug", 2), straight("Tug", 3)))
                        .checked()))
                .contains("Tug");
        assertThat(why(CLASSIC.with(List.of(straight("Sea Dog", 2), straight("sea_dog", 2)))
                        .checked()))
                .contains("sea_dog");
        assertThat(why(CLASSIC.with(List.of(straight("Tug; boat", 2))).checked()))
                .contains("\";\"");
        assertThat(why(CLASSIC.with(List.of(straight("", 2))).checked())).contains("not 0");
        assertThat(why(CLASSIC.with(List.of(straight("_", 2))).checked())).contains("not 0");
    }

    @Test
    void salvoNeedsShipsOfOnesOwn() {
        assertThat(why(Preset.RACE.rules().with(Turn.SALVO).checked())).contains("Salvo", "nobody");
        assertThat(why(Preset.SOLO_4.rules().with(Turn.SALVO).checked())).contains("Salvo", "nobody");
    }

    @ParameterizedTest
    @EnumSource
    void everyPresetIsPlayable(Preset preset) {
        assertThat(Playability.of(preset.rules()).value()).contains(preset.rules());
    }
}

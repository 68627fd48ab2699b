package battleship.rules.notation;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.ShipType;
import battleship.rules.Turn;
import battleship.rules.game.Attribution;
import battleship.rules.game.Games;
import battleship.rules.game.Seas;
import battleship.rules.words.Message;
import java.util.List;
import org.junit.jupiter.api.Test;

class RuleBookTest {
    @Test
    void theHeadlineNamesWhatDiffersFromClassic() {
        assertThat(RuleBook.headline(Games.setup(Preset.CLASSIC.rules(), 2, Seas.SEPARATE, Attribution.NAMED)))
                .hasToString("classic, 10×10");
        assertThat(RuleBook.headline(Games.setup(Preset.RUSSIAN.rules(), 3, Seas.SHARED, Attribution.ANONYMOUS)))
                .hasToString("russian, 10×10, no touching, again after a hit, shared sea, anonymous hits");
        assertThat(RuleBook.headline(Preset.TABLETOP.rules())).hasToString("tabletop, 10×10, hits named");
        assertThat(RuleBook.summary(Preset.SHAPES.rules())).hasToString("4 ships, shaped, no touching");
        assertThat(RuleBook.summary(Preset.CLASSIC.rules())).hasToString("5 ships");
    }

    @Test
    void theFullRulesListTheFleetAndEachOption() {
        assertThat(RuleBook.fleet(Preset.SHAPES.rules())).hasToString("L (4), I (4), 2 × Dot (1)");
        assertThat(String.join(
                        "\n",
                        RuleBook.sentences(Games.setup(Preset.SALVO.rules(), 3, Seas.OVERLAP, Attribution.NAMED))
                                .stream()
                                .map(Message::english)
                                .toList()))
                .contains(
                        "A1 to O15",
                        "Carrier (5)",
                        "may touch",
                        "each of your ships afloat",
                        "when it sinks",
                        "overlap",
                        "last player");
    }

    @Test
    void shipsThatDifferInShotsAreListedWithThem() {
        List<ShipType> ships = Games.HARBOUR.fleet();
        Rules salvo = Games.HARBOUR.with(Turn.SALVO);
        Rules unequal = salvo.with(List.of(ships.get(0).withShots(3), ships.get(1)));

        assertThat(RuleBook.sentences(Games.setup(unequal, 2, Seas.SEPARATE, Attribution.NAMED)))
                .map(Message::english)
                .anyMatch(sentence -> sentence.contains("Tug 3, Boat 1"));
    }
}

package battleship.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.rules.Preset;
import battleship.rules.Seat;
import battleship.rules.game.Player;
import battleship.rules.game.Setup;
import battleship.rules.words.Message;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineupTest {
    private static List<String> names(String... kinds) {
        return Lineup.of(List.of(kinds)).orElseThrow().stream()
                .map(player -> player.name().orElseThrow())
                .toList();
    }

    @Test
    void everyoneGetsANameOfTheirOwn() {
        assertThat(names("human", "HARD")).containsExactly("Player 1", "Computer (hard)");
        assertThat(names("human:Ada: the first", "easy", " easy"))
                .containsExactly("Ada: the first", "Computer 2 (easy)", "Computer 3 (easy)");
    }

    @Test
    void aNameThatTheGameGaveIsShownFromTheCatalogueInAnySeat() {
        Setup rematch = Setup.of(
                        Preset.CLASSIC.rules(),
                        Lineup.of(List.of("human", "easy", "hard", "human:Computer (hard)"))
                                .orElseThrow())
                .orElseThrow()
                .rematch();

        assertThat(rematch.seats().stream().map(rematch::displayName))
                .containsExactly(
                        Message.of("player.numbered-computer").with("number", 2).with("level", "easy"),
                        Message.of("player.numbered-computer").with("number", 3).with("level", "hard"),
                        Message.verbatim("Computer (hard)"),
                        Message.of("player.unnamed").with("number", 1));
        assertThat(rematch.seats())
                .map(seat -> rematch.shortName(seat).english())
                .containsExactly("Computer 2", "Computer 3", "Computer (hard)", "Player 1");
        assertThat(rematch.seats())
                .allSatisfy(
                        seat -> assertThat(rematch.displayName(seat).english()).isEqualTo(rematch.name(seat)));
    }

    @Test
    void aNamesakeWhoJoinsIsNumberedAndStillFits() {
        String longest = "🚢".repeat(40);
        List<Player> seated =
                List.of(Player.person("Ada"), Player.person("Ada (2)"), Player.person(longest), Player.AWAITED);

        assertThat(Lineup.nameAtTheTable("Bo", seated)).isEqualTo("Bo");
        assertThat(Lineup.nameAtTheTable("ADA", seated)).isEqualTo("ADA (3)");
        assertThat(Lineup.nameAtTheTable(longest, seated)).isEqualTo("🚢".repeat(36) + " (2)");
    }

    @Test
    void anUnknownKindOrANamesakeIsRefused() {
        assertThatThrownBy(() -> names("human", "brutal")).hasMessageContainingAll("\"brutal\"", "easy, medium, hard");
        assertThatThrownBy(() -> names("human:Ada", "human:ada")).hasMessageContaining("Two players");
    }

    @ParameterizedTest
    @ValueSource(
            ints = {0x3164, 0x115F, 0x1160, 0xFFA0, 0x2800, 0x0301, 0x20E3, 0x034F, 0xFE0F, 0xE0100, 0x180B, 0x1D159})
    void aNameThatLooksBlankIsRefusedWhenNewAndOpensWhenStored(int character) {
        String blank = Character.toString(character);
        for (String name : List.of(blank, blank + " " + blank + "\u200B")) {
            assertThatThrownBy(() -> names("human:" + name, "easy")).hasMessageContaining("can be seen");
            assertThat(Setup.of(Preset.SOLO_4.rules(), List.of(Player.person(name)))
                            .orElseThrow()
                            .name(Seat.FIRST))
                    .isEqualTo(name);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Zoe\u0308", "한글", "❤\uFE0F", "⠁⠀⠃", "हिन्दी", "?"})
    void aNameInAnyScriptIsKeptAsTyped(String name) {
        assertThat(Lineup.newName(" " + name).orElseThrow()).isEqualTo(name);
    }

    @Test
    void aBlankDoesNotTellNamesakesApart() {
        assertThat(Lineup.nameAtTheTable("Ada\u3164", List.of(Player.person("Ada"))))
                .endsWith(" (2)");
    }
}

package battleship.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.rules.game.Player;
import java.util.List;
import org.junit.jupiter.api.Test;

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
}

package battleship.rules.game;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.words.Language;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayerTest {
    private static final Language GERMAN = Language.of("de", count -> "other").orElseThrow();

    @ParameterizedTest
    @CsvSource({
        "human, Player 8, Spieler 8",
        "hard, Computer (hard), Computer (schwer)",
        "hard, Computer 2 (hard), Computer 2 (schwer)"
    })
    void aNameThatTheGameGaveIsTranslated(String kind, String stored, String shown) {
        assertThat(new Player(kind, Optional.of(stored)).displayName().map(GERMAN::say))
                .contains(shown);
    }

    @ParameterizedTest
    @CsvSource({"Ada", "Player 9", "Computer (hard)"})
    void aNameThatAPersonChoseStaysAsItIs(String name) {
        assertThat(Player.person(name).displayName().map(GERMAN::say)).contains(name);
    }

    @Test
    void anOpenSeatHasNoName() {
        assertThat(Player.AWAITED.displayName()).isEmpty();
    }

    @Test
    void aComputerIsNotHuman() {
        assertThat(Player.AWAITED.isHuman()).isTrue();
        assertThat(new Player("hard", Optional.empty()).isHuman()).isFalse();
    }
}

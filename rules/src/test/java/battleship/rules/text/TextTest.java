package battleship.rules.text;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Limit;
import battleship.rules.Refusal;
import battleship.rules.words.Message;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextTest {
    @ParameterizedTest
    @CsvSource({
        "' sea_dog ', SEA DOG",
        "ａ１０, A10",
        "a١٠, A10",
        "ı5, I5",
        "İ5, I5",
        "'\uFEFFa\u00a0\t1', A 1",
        "a1², A1²",
        "e\u0301, É"
    })
    void spellingsOfTheSameThingShareAKey(String typed, String key) {
        assertThat(Text.key(typed)).isEqualTo(key);
    }

    @Test
    void aQuoteIsShortAndHarmless() {
        assertThat(Text.quote("a\u001b\u202e$1")).isEqualTo("\"a<U+001B><U+202E>$1\"");
        assertThat(Text.quote("x".repeat(41))).isEqualTo("\"" + "x".repeat(40) + "…\"");
        assertThat(Text.quote("x".repeat(40))).isEqualTo("\"" + "x".repeat(40) + "\"");
    }

    @Test
    void whatCannotBeSeenIsNoPartOfANamesAppearance() {
        assertThat(Text.appearance("A\u200Bda")).isEqualTo("ADA");
        assertThat(Limit.faultsInNewName("\u3164").map(Refusal::sentence)).containsExactly(Message.of("name.blank"));
        assertThat(Limit.faultsInNewName("Ada")).isEmpty();
    }
}

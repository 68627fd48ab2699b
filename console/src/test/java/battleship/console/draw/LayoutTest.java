package battleship.console.draw;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.words.Message;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayoutTest {
    @ParameterizedTest
    @CsvSource({"Ada, 3", "艦長, 4", "🚢❗, 4", "e\u0301, 1", "'\u001b[31mX\u001b[0m', 1", "·■, 2", "ｱ, 1"})
    void widthIsWhatATerminalShows(String text, int columns) {
        assertThat(Layout.width(text)).isEqualTo(columns);
    }

    @Test
    void aControlCharacterInAMessageIsSpeltOut() {
        assertThat(Layout.wrap(Message.verbatim("Ada\u001b[2J"))).containsExactly("Ada<U+001B>[2J");
    }

    @Test
    void textWrapsBetweenWordsWhereItCan() {
        assertThat(Layout.wrap("Carrier, Cruiser, Tug", 13)).containsExactly("Carrier,", "Cruiser, Tug");
        assertThat(Layout.wrap("艦長艦長", 5)).containsExactly("艦長", "艦長");
    }

    @Test
    void blocksStandSideBySideUntilThePageIsFull() {
        List<String> tall = List.of("a".repeat(30), "b");

        assertThat(Layout.flow(List.of(List.of("c"), tall, tall), 38))
                .containsExactly("c" + " ".repeat(39) + "a".repeat(30), " ".repeat(40) + "b", "", "a".repeat(30), "b");
    }

    @Test
    void japaneseBreaksAfterItsPunctuation() {
        assertThat(Layout.wrap("空母、戦艦、駆逐艦", 16)).containsExactly("空母、戦艦、", "駆逐艦");
    }
}

package battleship.rules.notation;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.words.Language;
import battleship.rules.words.Message;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VocabularyTest {
    private static final Rules CLASSIC = Preset.CLASSIC.rules();

    private static Language language(String tag) {
        return Language.of(tag, count -> "other").orElseThrow();
    }

    @BeforeEach
    void readGermanAndUnderstandRussian() {
        Language.use(language("de"), () -> List.of(language("ru")));
    }

    @AfterEach
    void readEnglish() {
        Language.use(Language.ENGLISH, List::of);
    }

    @ParameterizedTest
    @CsvSource({
        "E5 Wasser, E5 miss",
        "E5 ins Wasser, E5 miss",
        "E5 Treffer U-Boot, E5 hit Submarine",
        "F7 Treffer und versenkt Zerstörer, F7 sunk Destroyer",
        "F7 versenkt Zerstorer, F7 sunk Destroyer",
        "F7 versenkt Destroyer, F7 sunk Destroyer",
        "F7 ранил и убил, F7 sunk",
        "E5 miss, E5 miss"
    })
    void aCallIsReadInAnyLanguageThatIsUnderstood(String typed, String call) {
        assertThat(Vocabulary.read(typed, CLASSIC, new CallNotation(CLASSIC)::call)
                        .orElseThrow()
                        .text(CLASSIC.cellNames()))
                .isEqualTo(call);
    }

    @Test
    void aWordMayBeTypedInEnglishOrWithoutItsAccents() {
        assertThat(Language.spellings(Message.of("typed.down"))).contains("ABWÄRTS", "ABWARTS", "DOWN");
    }

    @Test
    void theReadersLanguageComesFirst() {
        assertThat(Language.understood()).map(Language::tag).containsExactly("de", "ru");
        assertThat(Message.of("player.open-seat").text()).isEqualTo("Freier Platz");
    }

    @Test
    void aLanguageWithoutACatalogueIsNotFound() {
        assertThat(Language.of("tlh", count -> "other")).isEmpty();
    }
}

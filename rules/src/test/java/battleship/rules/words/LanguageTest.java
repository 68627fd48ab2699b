package battleship.rules.words;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.rules.Reason;
import battleship.rules.Refusal;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LanguageTest {
    private static final Map<Long, String> CATEGORIES = Map.of(1L, "one", 21L, "one", 3L, "few");
    private static final Language SAMPLE = new Language(
            "xx",
            Stream.concat(Language.ENGLISH.file().lines(), """
                    # A comment = not an entry

                    test.shots = {count} выстрелов
                    test.shots[1] = один выстрел
                    test.shots[one] = {count} выстрел
                    test.shots[few] = {count} выстрела
                    test.fired = {player} = {shots}!
                    test.lists = {all} / {all:and} / {all:or}
                    """.lines()),
            count -> CATEGORIES.getOrDefault(count, "other"));

    @Test
    void aCountChoosesItsOwnFormThenItsCategoryThenThePlainEntry() {
        assertThat(Stream.of(1, 21, 3, 5).map(LanguageTest::shots).map(SAMPLE::say))
                .containsExactly("один выстрел", "21 выстрел", "3 выстрела", "5 выстрелов");
    }

    @Test
    void aMessageInAMessageIsExpandedAndTextIsNot() {
        Message fired =
                Message.of("test.fired").with("player", "{shots} $1 \\ }{").with("shots", shots(3));

        assertThat(SAMPLE.say(fired)).isEqualTo("{shots} $1 \\ }{ = 3 выстрела!");
    }

    @Test
    void thePlaceholderSaysHowAListIsJoined() {
        assertThat(Stream.of(List.<String>of(), List.of("A"), List.of("A", "B"), List.of("{second}", "B", "C"))
                        .map(all -> SAMPLE.say(Message.of("test.lists").withTexts("all", all))))
                .containsExactly(
                        " /  / ",
                        "A / A / A",
                        "A, B / A and B / A or B",
                        "{second}, B, C / {second}, B and C / {second}, B or C");
    }

    @Test
    void aMissingKeyOrArgumentIsABugThatNamesItself() {
        assertThatThrownBy(() -> SAMPLE.say(Message.of("test.nothing"))).hasMessageContaining("test.nothing");
        assertThatThrownBy(() -> SAMPLE.say(Message.of("test.shots"))).hasMessage("test.shots needs count");
    }

    @Test
    void aRefusalEqualsOneMadeFromItsEnglish() {
        Refusal keyed = Reason.LIMIT.because(Message.of("player.unnamed").with("number", 2));

        assertThat(keyed)
                .isEqualTo(new Refusal(Reason.LIMIT, "Player 2"))
                .hasSameHashCodeAs(Reason.LIMIT.because("Player 2"))
                .isNotEqualTo(Reason.LIMIT.because("Player 3"))
                .isNotEqualTo(Reason.REPEAT.because("Player 2"))
                .isNotEqualTo("Player 2")
                .hasToString("Refusal[reason=LIMIT, message=Player 2]");
    }

    @Test
    void aTranslationIsFoundByItsTagAndABrowserGetsItWithoutComments() {
        Language german = Language.of("de", count -> "other").orElseThrow();

        assertThat(german.tag()).isEqualTo("de");
        assertThat(german.say(Message.of("language"))).isEqualTo("Deutsch");
        assertThat(german.file().lines()).contains("language = Deutsch").noneMatch(line -> line.startsWith("#"));
        assertThat(Language.of("xx", count -> "other")).isEmpty();
    }

    @Test
    void theReaderHasEnglishUntilAnotherLanguageIsChosen() {
        assertThat(Language.understood()).containsExactly(Language.ENGLISH);
        assertThat(Message.of("player.unnamed").with("number", 2).text()).isEqualTo("Player 2");
    }

    private static Message shots(int count) {
        return Message.of("test.shots").with("count", count);
    }
}

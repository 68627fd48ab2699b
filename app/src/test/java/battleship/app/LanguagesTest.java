package battleship.app;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.console.draw.Layout;
import battleship.formats.Languages;
import battleship.rules.words.Language;
import battleship.rules.words.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LanguagesTest {
    @TempDir
    Path folder;

    @AfterEach
    void backToEnglish() {
        Language.use(Language.ENGLISH, Languages::all);
    }

    static Stream<String> translations() {
        return Languages.all().stream().map(Language::tag).filter(tag -> !tag.equals("en"));
    }

    private static String say(String tag, Message message) {
        return Languages.find(tag).orElseThrow().say(message);
    }

    private static String typed(String tag, String word) {
        return say(tag, Message.of("typed." + word)).split(",")[0];
    }

    @ParameterizedTest
    @MethodSource("translations")
    void aGameIsPlayedInTheLanguagesOwnWordsWithinEightyColumns(String tag) {
        String carrier = say(tag, Message.of("name.ship").with("ship", "Carrier"));
        String lines = String.join(
                "\n",
                say(tag, Message.of("menu.computer")),
                "blind-salvo",
                say(tag, Message.of("name.level").with("level", "easy")),
                typed(tag, "help"),
                carrier + " B2 " + typed(tag, "right"),
                typed(tag, "random"),
                typed(tag, "rules"),
                "A1 B2 C3 D4 E5",
                typed(tag, "hint"),
                "A1",
                typed(tag, "pencil") + " " + typed(tag, "water") + " J10",
                typed(tag, "resign"),
                typed(tag, "review"),
                typed(tag, "end"),
                typed(tag, "quit"),
                typed(tag, "no"),
                "");

        String said = Run.of(folder, lines, "--language", tag).ok()
                + Run.of(folder, "", "games", "--language", tag).ok()
                + Run.of(folder, "", "rules", "--language", tag).ok()
                + Run.of(folder, "", "review", "--language", tag).ok();

        assertThat(said)
                .contains(
                        " 2 · ■ ■ ■ ■ ■ ·",
                        carrier,
                        say(tag, Message.of("mark.guess")),
                        say(tag, Message.of("goodbye")))
                .doesNotContain("Carrier", "Afloat", "fired", "Computer (easy)");
        assertThat(said.lines())
                .allSatisfy(line -> assertThat(Layout.width(line)).as(line).isLessThanOrEqualTo(80));
    }

    @ParameterizedTest
    @MethodSource("translations")
    void aShotLogIsReadInAnyLanguageWithoutBeingTold(String tag) {
        String log = String.join(
                "\n",
                "E5 " + say(tag, Message.of("answer.miss")),
                "A1 " + say(tag, Message.of("answer.hit")),
                "B1 " + say(tag, Message.of("answer.sunk")) + " "
                        + say(tag, Message.of("name.ship").with("ship", "Destroyer")),
                "C3 C5 J9 " + say(tag, Message.of("count.hits").with("count", 2)));

        assertThat(Run.of(folder, log, "odds", "--json", "--exact").ok())
                .isEqualTo(Run.of(
                                folder,
                                "E5 miss\nA1 hit\nB1 sunk Destroyer\nC3 C5 J9 2 hits",
                                "odds",
                                "--json",
                                "--exact",
                                "--language",
                                tag)
                        .ok());
    }

    @Test
    void aHouseShipKeepsItsOwnNameBesideAWordOfTheLanguage() throws IOException {
        Path rules = Files.writeString(
                folder.resolve("rules.toml"),
                "[[ship]]\nname = 'Kreuzer'\nlength = 1\n[[ship]]\nname = 'Cruiser'\nlength = 3");

        assertThat(Run.of(folder, "A1 versenkt Kreuzer", "odds", "--json", "--rules", rules)
                        .json()
                        .get("layouts")
                        .asInt())
                .isEqualTo(158);
    }

    @Test
    void aFaultInAForeignLineIsTheLinesRealFault() {
        assertThat(Run.of(folder, "K5 Wasser", "odds").refused()).contains("K5 is off the board");
    }

    @Test
    void recordsAndJsonAreTheSameInEveryLanguage() throws IOException {
        for (String tag : List.of("en", "ja")) {
            Run.of(
                            folder,
                            "",
                            "play",
                            "--players",
                            "easy,easy",
                            "--seed",
                            1,
                            "--save",
                            folder.resolve(tag),
                            "--language",
                            tag)
                    .ok();
        }

        assertThat(folder.resolve("ja")).hasSameBinaryContentAs(folder.resolve("en"));
        assertThat(Run.of(folder, "", "replay", folder.resolve("ja"), "--json", "--language", "ru")
                        .ok())
                .isEqualTo(Run.of(folder, "", "replay", folder.resolve("en"), "--json")
                        .ok());
    }

    @ParameterizedTest
    @CsvSource({
        "1, 1 выстрел",
        "2, 2 выстрела",
        "5, 5 выстрелов",
        "11, 11 выстрелов",
        "21, 21 выстрел",
        "104, 104 выстрела"
    })
    void pluralsFollowCldr(int count, String words) {
        assertThat(say("ru", Message.of("count.shots").with("count", count))).isEqualTo(words);
    }

    @ParameterizedTest
    @CsvSource({"de_AT.UTF-8, de", "pt_PT, pt-BR", "PT-br, pt-BR", "fr_FR@euro, fr", "en_GB, en"})
    void aLocaleFindsItsLanguage(String locale, String tag) {
        assertThat(Languages.find(locale).map(Language::tag)).contains(tag);
    }

    @Test
    void anUnknownLanguageIsRefusedWithTheKnownOnes() {
        assertThat(Run.of(folder, "", "play", "--language", "../xx").refused()).contains("en (English), de (Deutsch)");
    }
}

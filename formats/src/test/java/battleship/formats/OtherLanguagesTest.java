package battleship.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.formats.fleets.FleetFile;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.placing.Dock;
import battleship.rules.words.Language;
import battleship.rules.words.Message;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OtherLanguagesTest {
    private static final Rules CLASSIC = Preset.CLASSIC.rules();

    private static Language language(String tag) {
        return Language.of(tag, count -> "other").orElseThrow();
    }

    @BeforeEach
    void readGermanAndUnderstandRussian() {
        Language.use(language("de"), () -> List.of(language("ru"), language("fr"), language("ja"), language("es")));
    }

    @AfterEach
    void readEnglish() {
        Language.use(Language.ENGLISH, List::of);
    }

    @ParameterizedTest
    @CsvSource({
        "E5 Wasser, E5 miss",
        "E5 ins Wasser, E5 miss",
        "E5 Treffer U-Boot 3, E5 hit Submarine",
        "E5 Treffer U-Boot 2, E5 hit Destroyer",
        "E5 Treffer Flugzeugträger, E5 hit Carrier",
        "E5 à l'eau, E5 miss",
        "F7撃沈駆逐艦, F7 sunk Destroyer",
        "F7 Treffer und versenkt Zerstörer, F7 sunk Destroyer",
        "F7 versenkt Zerstorer, F7 sunk Destroyer",
        "F7 versenkt Destroyer, F7 sunk Destroyer",
        "F7 ранил и убил, F7 sunk",
        "E5 miss, E5 miss"
    })
    void aCallIsReadInAnyLanguageThatIsUnderstood(String typed, String call) {
        assertThat(Written.log(CLASSIC, typed)).isEqualTo(call);
    }

    @Test
    void aWordMayBeTypedInEnglishOrWithoutItsAccents() {
        assertThat(Language.spellings(Message.of("typed.down"))).contains("ABWÄRTS", "ABWARTS", "DOWN");
    }

    @Test
    void theReadersLanguageComesFirst() {
        assertThat(Language.understood()).map(Language::tag).containsExactly("de", "ru", "fr", "ja", "es");
        assertThat(Message.of("player.open-seat").text()).isEqualTo("Freier Platz");
    }

    @Test
    void aLanguageWithoutACatalogueIsNotFound() {
        assertThat(Language.of("tlh", count -> "other")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A2 touché\\A3 touché\\A4 coulé croiseur                                    | A4 sunk Cruiser
            A1 touché\\A2 touché\\A3 touché\\A4 coulé croiseur 4                       | A4 sunk Battleship
            A1 touché\\A2 touché\\A3 touché\\A4 coulé croiseur (3)                     | A4 sunk Cruiser
            J1 touché cuirassé\\A1 touché\\A2 touché\\A3 touché\\A4 coulé croiseur     | A4 sunk Cruiser
            J1 touché contre-torpilleur\\A1 touché\\A2 touché\\A3 touché\\A4 coulé croiseur | A4 sunk Battleship
            J1 Treffer\\J2 versenkt U-Boot\\A1 Treffer\\A2 Treffer\\A3 Treffer\\A4 versenkt Kreuzer | A4 sunk Battleship
            A1 hit\\A2 hit\\A3 hit\\A4 sunk Cruiser                                    | A4 sunk Cruiser
            """)
    void aNameWhoseSizeDiffersIsSettledByTheOtherNamesAndCells(String file, String last) {
        assertThat(Written.log(CLASSIC, file)).endsWith(last);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            A1 touché\\A2 touché\\A3 touché\\A4 coulé croiseur       | line 4: "CROISEUR" has 3 cells in one edition of the game and 4
            A1 Treffer\\A2 Treffer\\A3 Treffer\\A4 versenkt Kreuzer  | line 4: "KREUZER" has 3 cells
            E5 Treffer U-Boot                                        | "U-BOOT" has 3 cells in one edition of the game and 2
            J1 E5 raté\\J2 B3 raté                                   | line 1: J1 could be a cell that was fired on, or a player
            tir;joueur;case;résultat\\1;Ada;E5;raté\\1;Bo;B3;raté    | line 3: This looks like the shots of two players
            """)
    void aLogThatFitsTwoReadingsIsRefused(String file, String cause) {
        assertThatThrownBy(() -> Written.log(CLASSIC, file)).hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Porte-avions A1 d\\Croiseur E9 h\\Contre-torpilleur J1 b\\Sous-marin C3 g\\Torpilleur G5 d",
                "Porte-avions A1 h\\Croiseur E6 v\\Contre torpilleur J1 v\\Sous-marin A3 h\\Torpilleur G5 h",
                "Porte-avions A1 e\\Cuirassé E9 n\\Croiseur J1 s\\Sous-marin C3 o\\Torpilleur G5 e",
                "Porte-avions A1 horizontale\\Croiseur E9 nord\\Contre-torpilleur J1 verticale\\Sous-marin C3 ouest\\Torpilleur G5 est",
                "Schlachtschiff A1 Osten\\Kreuzer E9 Norden\\Zerstörer J1 vertikal\\Zerstörer C3 Westen\\U-Boot G5 Ost",
                "Porte-avions A1-E1\\Croiseur E6-E9\\Destroyer J1-J3\\Sous-marin A3-C3\\Torpilleur G5-H5",
                "Schlachtschiff A1 rechts\\Kreuzer E6 senkrecht\\Zerstörer J1 runter\\Zerstörer C3 links\\U-Boot G5 rechts",
                "Schlachtschiff A1 r\\Kreuzer E9 o\\Zerstörer J1 u\\Zerstörer C3 l\\U-Boot G5 r",
                "Flugzeugträger A1 w\\Schlachtschiff E6 s\\Kreuzer J1 s\\U-Boot A3 w\\Zerstörer G5 waagerecht\\# h",
                "Flugzeugträger A1 h\\Schlachtschiff E6 v\\Zerstörer J1 v\\U-Boot A3 h\\Patrouillenboot G5 h",
                "Portaaviones A1 d\\Acorazado E9 arriba\\Crucero J1 abajo\\Submarino C3 i\\Destructor G5 d"
            })
    void aWholeFleetIsReadByItsOwnNamesAndInitials(String file) {
        assertThat(Written.fleet(CLASSIC, file))
                .isEqualTo(
                        "Carrier A1 B1 C1 D1 E1; Battleship E6 E7 E8 E9; Cruiser J1 J2 J3; Submarine A3 B3 C3; Destroyer G5 H5");
    }

    @Test
    void aShipThatFitsTwoReadingsIsRefused() {
        Dock dock = Dock.empty(CLASSIC);

        assertThat(Written.why(FleetFile.place("Croiseur C1 V", dock))).contains("Write its size after it");
        assertThat(Written.why(FleetFile.place("Torpilleur E9 h", dock))).contains("initial of two directions");
        assertThat(FleetFile.place("Croiseur 4 C1 V", dock)
                        .orElseThrow()
                        .placed()
                        .ships())
                .containsExactly(Written.ship("Battleship", "C1 C2 C3 C4"));
    }

    @Test
    void atThePlacingPromptANameMeansTheShipThatTheScreenCallsSo() {
        assertThat(FleetFile.place("Kreuzer C1 V", Dock.empty(CLASSIC))
                        .orElseThrow()
                        .placed()
                        .ships())
                .containsExactly(Written.ship("Cruiser", "C1 C2 C3"));
    }

    @Test
    void otherEditionsSayNothingOfAFleetThatIsNotTheirs() {
        assertThat(Written.log(Preset.RUSSIAN.rules(), "E5 Treffer Kreuzer")).isEqualTo("E5 hit Cruiser");
    }
}

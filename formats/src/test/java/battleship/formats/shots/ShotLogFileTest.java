package battleship.formats.shots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.formats.RulesFile;
import battleship.formats.Written;
import battleship.rules.Letters;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.notation.ShotLog;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShotLogFileTest {
    private static List<String> read(String text) {
        return ShotLogFile.parse(text, Preset.CLASSIC.rules()).clues().stream()
                .map(clue -> clue.text(Preset.CLASSIC.rules().cellNames()))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 F6 hit\n2 F7 hit and sunk Destroyer",
                "Shot #1: F6 hit # at last\nshot#2 F7 sunk Destroyer",
                "```text\n1 F6 hit\n# 2 A1 miss\n2 F7 sunk Destroyer\n```",
                "shot,cell,result\n1.0,F6,hit\n2.0,F7,sunk Destroyer",
                "1 6F hit\n3 7F sunk Destroyer",
                "shot,cell,result,ship\n1,F6,hit,\n2,F7,sunk,Destroyer",
                "#;row;column;result\n4;6;F;hit\n4;7;F;sunk Destroyer",
                "cell,result,turn,notes\nF6,hit,1,\"lucky, that\"\nF7,sunk,2,Destroyer",
                "no,letter,result\n6,F,hit\n7,F,sunk Destroyer"
            })
    void numberedShotsAreReadWithOrWithoutAHeader(String text) {
        assertThat(read(text)).containsExactly("F6 hit", "F7 sunk Destroyer");
    }

    @Test
    void aLogInAnotherOrderIsRefused() {
        assertThatThrownBy(() -> read("2 A1 miss\n1 B1 hit")).hasMessageContaining("line 2: Shot 1 comes after shot 2");
    }

    @Test
    void aShotIsNeverDroppedForStartingWithAHash() {
        assertThat(read("#1 A1 miss\n#2 B1 hit")).containsExactly("A1 miss", "B1 hit");
        assertThatThrownBy(() -> read("#1 A1 miss\n2 B1 hit"))
                .hasMessageContaining("line 1: \"#1\" could number a shot or start a comment");
        for (String error : List.of("#N/A", "#REF!", "#DIV/0!", "#NAME?")) {
            assertThatThrownBy(() -> read("shot,cell,result\n" + error + ",A1,miss\n2,B1,hit"))
                    .hasMessageContainingAll("line 2", error.substring(0, 2));
        }
    }

    @Test
    void aNumberedShotWithABadCellIsNoTitle() {
        assertThatThrownBy(() -> read("1 55 miss\n2 B1 hit")).hasMessageContaining("line 1");
    }

    @Test
    void volleysAndUnnamedSinkingsAreReadInTheRulesLetters() {
        Rules rules = Preset.BLIND_SALVO.rules().with(Letters.of("АБВГДЕЖЗИК"));

        ShotLog log = ShotLogFile.parse(
                "My game\r\n1. а1 в3 д5 2 hits # lucky\r\n2. б1, б2, б3: no hits\r\n3. А2 sunk\r\n", rules);

        assertThat(log.clues())
                .map(clue -> clue.text(rules.cellNames()))
                .containsExactly("А1 В3 Д5 2 hits", "Б1 Б2 Б3 0 hits", "А2 sunk");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            `#1. E5 miss\\#2. F6 hit`                                      @ E5 miss; F6 hit
            shot,cell,result,sunk\\2,F6,hit,\\3,F7,hit,Destroyer           @ F6 hit; F7 sunk Destroyer
            shot cell result sunk\\2 F6 hit\\3 F7 hit Patrol Boat          @ F6 hit; F7 sunk Destroyer
            `# shot,cell,result,ship sunk\\3,F7,hit,Destroyer`             @ F7 sunk Destroyer
            | # | cell | result | sunk |\\|---|---|---|---|\\| 3 | F7 | hit | 2 | @ F7 sunk Destroyer
            cell,hit,sunk\\E5,no,no\\F6,yes,\\F7,TRUE,TRUE                 @ E5 miss; F6 hit; F7 sunk
            cell;hit;sunk\\E5;0;0\\F6;1;0\\F7;1;1                          @ E5 miss; F6 hit; F7 sunk
            ,cell,result\\0,E5,miss\\1,F6,hit                              @ E5 miss; F6 hit
            shot,cell,result,notes\\1,F6,hit,Carrier                       @ F6 hit
            shot,cell,result,notes\\1,F6,hit,maybe Carrier, or not         @ F6 hit
            player,cell,result\\Ada,E5,miss\\Ada,F6,hit                    @ E5 miss; F6 hit
            A1-E1 miss                                                     @ A1 B1 C1 D1 E1 0 hits
            C3 to C1: water                                                @ C3 C2 C1 0 hits
            F6 hit\\F7 hit\\You sunk my cruiser!                           @ F6 hit; F7 sunk Cruiser
            F7 sunk\\Destroyer sunk                                        @ F7 sunk Destroyer
            I shot at E5. Miss!\\F6?\\Hit.\\Then I fired at F7 and sank your Destroyer. @ E5 miss; F6 hit; F7 sunk Destroyer
            row,col,result\\0,4,miss\\5,6,hit                              @ E1 miss; G6 hit
            x,y,result\\10,4,miss\\5,6,hit                                 @ J4 miss; E6 hit
            A1 hit\\A2 hit\\A3 sunk 3\\C1 hit\\C2 hit\\C3 sunk Cruiser     @ A1 hit; A2 hit; A3 sunk Submarine; C1 hit; C2 hit; C3 sunk Cruiser
            miss: A1 B2\\№2 E5 hit                                         @ A1 B2 0 hits; E5 hit
            time,cell,result\\12:30,E5,miss                                @ E5 miss
            I tried F7 and got a hit.\\You've sunk my Destroyer!           @ F7 sunk Destroyer
            Game of 25.12.2026, 10x10\\E5 miss                             @ E5 miss
            """)
    void aLogMeansWhatItsWriterMeant(String file, String meant) {
        assertThat(Written.log(Preset.CLASSIC.rules(), file)).isEqualTo(meant);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            E5 miss #2 F6 hit                                      @ line 1: "#2" could number a shot
            Me        You\\1. E5 miss   B2 hit                     @ line 2: This looks like the shots of two players
            Ada       Bo\\E5 miss   B2 hit                         @ line 2: This looks like the shots of two players
            turn,Ada,Bo\\1,E5 miss,B2 hit                          @ line 2: This looks like the shots of two players
            Ada vs Bo\\E5 miss / B2 hit                            @ line 2: This looks like the shots of two players
            E5 miss B2 hit\\E6 miss B3 hit\\E7 miss                @ line 1: This looks like the shots of two players
            /* E5 miss */\\F6 hit                                  @ line 1: "/*" is not a cell
            Ships sunk so far: Cruiser\\E5 miss                    @ line 1: No cell
            1. E5 miss B2 hit                                      @ line 1: This looks like the shots of two players
            I fired at E5: miss\\You fired at B2: hit              @ line 2: This looks like the shots of two players
            Player 1: E5 miss\\Player 2: B2 hit                    @ line 2: This looks like the shots of two players
            Ada: E5 miss\\Bo: B2 hit                               @ line 1: "ADA" is not a cell
            cell,result,notes\\F7,hit,sunk Destroyer               @ line 2: "SUNK DESTROYER" stands in the column "NOTES"
            cell,result,guess\\F7,hit,Carrier                      @ line 2: "CARRIER" stands in the column "GUESS"
            cell,result,seconds\\F7,sunk,4                         @ line 2: "4" stands in the column "SECONDS"
            A1-C3 miss                                             @ A1 to C3 could be two cells
            E5 miss\\You sunk my cruiser!                          @ line 2: A shot has one answer
            You sunk my cruiser!\\E5 miss                          @ line 1: No cell
            A1 hit, B2 hit\\You sunk my cruiser!                   @ line 2: No cell
            A1 hit Cruiser\\A2 hit\\A3 sunk 3                      @ line 3: The ship of size 3 could be the Cruiser or the Submarine
            row,col,result\\5,4,miss                               @ line 2: The cell "5 4" could be counted from 0 or from 1
            row,col,result\\0,14,miss                              @ line 2: 0 14 is off the board
            5,4,miss                                               @ line 1: Two numbers do not say which is the row
            """)
    void aLogThatCouldMeanTwoThingsIsRefused(String file, String cause) {
        assertThatThrownBy(() -> Written.log(Preset.CLASSIC.rules(), file)).hasMessageContaining(cause);
    }

    @Test
    void whatIsSkippedIsSaid() {
        ShotLog log = ShotLogFile.parse(
                "Ada's game\nshot,cell,result,notes\n1,F6,hit,Carrier\n# 2,A1,miss\n3,F7,hit # Lucky",
                Preset.CLASSIC.rules());

        assertThat(log.skipped())
                .map(sentence -> sentence.english().replaceFirst(" was skipped.*", ""))
                .containsExactly(
                        "Line 1: \"Ada's game\"",
                        "Line 3: \"CARRIER\"",
                        "Line 4: \"# 2,A1,miss\"",
                        "Line 5: \"# Lucky\"");
        assertThat(ShotLogFile.parse("feld,result,sunk\nF7,hit,Destroyer", log.rules())
                        .skipped())
                .singleElement()
                .asString()
                .startsWith("Line 1: \"FELD\" was skipped");
        assertThat(ShotLogFile.parse("# x\n".repeat(50), log.rules()).skipped())
                .hasSize(21)
                .last()
                .asString()
                .endsWith("skipped: 30.");
    }

    @Test
    void aGridIsReadWhileNoShipCanHaveSunk() {
        Rules small = RulesFile.parse("columns = 4\nrows = 3\nship = [{name = 'Tug', length = 2}]");

        assertThat(Written.log(small, "  A B C D\\1 . O . .\\2 . . X .\\3 . . . ."))
                .isEqualTo("B1 miss; C2 hit");
        assertThat(Written.log(small, "M...\\....\\...H")).isEqualTo("A1 miss; D3 hit");
        assertThatThrownBy(() -> Written.log(small, "X...\\....\\...X")).hasMessageContaining("what \"X\" means");
        assertThatThrownBy(() -> Written.log(small, "HH..\\....\\...M"))
                .hasMessageContaining("could have sunk the Tug");
        assertThatThrownBy(() -> Written.log(small, "H...\\....\\...M\\B2 miss"))
                .hasMessageContaining("both a grid");
    }
}

package battleship.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.rules.Letters;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.notation.ShotLog;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShotLogFileTest {
    private static List<String> read(String text) {
        return ShotLogFile.parse(text, Preset.CLASSIC.rules()).calls().stream()
                .map(call -> call.text(Preset.CLASSIC.rules().cellNames()))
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
        assertThatThrownBy(() -> read("#1 A1 miss\n#2 B1 hit"))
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

        assertThat(log.calls())
                .map(call -> call.text(rules.cellNames()))
                .containsExactly("А1 В3 Д5 2 hits", "Б1 Б2 Б3 0 hits", "А2 sunk");
    }
}

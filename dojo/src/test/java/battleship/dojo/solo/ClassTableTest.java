package battleship.dojo.solo;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassTableTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Zoë Ng         | "Zoë Ng"
            May            | "May"
            O'Neil, "Al";b | "O'Neil, ""Al"";b"
            =1+1           | "'=1+1"
            @SUM(A1)       | "'@SUM(A1)"
            -2+3           | "'-2+3"
            ` =1`          | "' =1"
            007            | "'007"
            May 5          | "'May 5"
            TRUE           | "'TRUE"
            """)
    void aNameStaysText(String name, String cell) {
        String csv = new ClassTable(List.of(new ClassTable.Row(name, new Report()))).csv();

        assertThat(csv.lines())
                .containsExactly(
                        "\uFEFFStudent,Greeting,Sizes,Board,Input,Ships,Random,Clear,Ending,Passed,Games,Remarks",
                        cell + ",untested".repeat(8) + ",0,0,\"\"");
    }

    @Test
    void theColumnsLineUpUnderWideNamesAndAGamesWordsAreMadeSafe() {
        Report report = new Report();
        report.pass(Point.GREETING);
        report.fail(Point.SIZES, "It said \u001b[2J.", List.of());

        assertThat(new ClassTable(List.of(new ClassTable.Row("山田太郎", report))).lines())
                .startsWith(
                        "Student   Greeting  Sizes  Board  Input  Ships  Random  Clear  Ending  Passed",
                        "山田太郎  ok        FAIL   ?      ?      ?      ?       ?      ?       1/8",
                        "",
                        "山田太郎",
                        "  Sizes: It said <U+001B>[2J.");
    }
}

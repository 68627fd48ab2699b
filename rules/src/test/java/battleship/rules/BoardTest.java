package battleship.rules;

import static battleship.rules.Pictures.cell;
import static battleship.rules.Pictures.cells;
import static battleship.rules.Pictures.marked;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardTest {
    @Test
    void aBoardHasACellForEachColumnOfEachRow() {
        assertThat(new Board(3, 2).cells().stream()).isEqualTo(cells("A1 B1 C1 A2 B2 C2"));
    }

    @Test
    void aCellIsOnTheBoardWhenTheBoardHasIt() {
        Cells board = new Board(26, 26).cells();

        assertThat(board.size()).isEqualTo(676);
        assertThat(board.contains(new Cell(25, 25))).isTrue();
        assertThat(List.of(new Cell(-1, 0), new Cell(0, -1), new Cell(26, 0), new Cell(0, 26)))
                .noneMatch(board::contains);
    }

    @Test
    void setsOfCellsCombine() {
        Cells some = Cells.of(cells("A1 B1"));
        Cells others = Cells.of(cells("B1 C1"));

        assertThat(some.union(others).stream()).isEqualTo(cells("A1 B1 C1"));
        assertThat(some.without(others).stream()).isEqualTo(cells("A1"));
        assertThat(some.within(others).stream()).isEqualTo(cells("B1"));
    }

    @Test
    void aCellOffEveryBoardIsRefusedAndNotDropped() {
        List<Cell> upward = Preset.SHAPES.rules().fleet().get(0).shape().laid(Cell.TOP_LEFT, Direction.UP);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> Cells.of(upward))
                .withMessageContaining("off every board");
        assertThatIllegalArgumentException().isThrownBy(() -> Cells.NONE.with(new Cell(26, 0)));
        assertThat(Spacing.APART.margin(Cells.of(cells("A1"))).stream()).isEqualTo(cells("B1 A2 B2"));
    }

    @Test
    void cellsJoinAlongEdgesButNotAtCorners() {
        String picture = """
                a a . b
                . a . b
                . a a .
                """;
        Cells all = Cells.of(marked(picture, 'a')).union(Cells.of(marked(picture, 'b')));

        assertThat(all.joinedTo(cell("A1"), Cell::neighbours).stream()).isEqualTo(marked(picture, 'a'));
    }

    @ParameterizedTest
    @CsvSource({"COLUMN_LETTERS, C, 10, C10", "ROW_LETTERS, 3, J, J3", "ROW_LETTERS_FROM_ZERO, 2, J, J2"})
    void labelsNameACellBothWays(Labels labels, String column, String row, String name) {
        Cell cell = new Cell(2, 9);

        assertThat(labels.column(cell)).isEqualTo(column);
        assertThat(labels.row(cell)).isEqualTo(row);
        assertThat(labels.name(cell)).isEqualTo(name);
        assertThat(labels.cell(name)).contains(cell);
    }

    @Test
    void theLabelsSayWhichSideHasTheLetters() {
        CellNames classic = Preset.CLASSIC.rules().cellNames();
        CellNames tabletop = Preset.TABLETOP.rules().cellNames();
        Cell cell = new Cell(2, 4);

        assertThat(List.of(classic.column(cell), classic.row(cell))).containsExactly("C", "5");
        assertThat(List.of(tabletop.column(cell), tabletop.row(cell))).containsExactly("3", "E");
    }
}

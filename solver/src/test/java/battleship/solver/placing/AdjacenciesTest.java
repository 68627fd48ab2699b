package battleship.solver.placing;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Cell;
import battleship.rules.Preset;
import battleship.rules.Ship;
import battleship.solver.geometry.Geometry;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AdjacenciesTest {
    private static final Geometry SEA = Geometry.of(Preset.CLASSIC.rules());
    private static final Adjacencies ADJACENCIES = new Adjacencies(SEA);

    /** In a line, two Ls, a T, alongside twice, two corners, and in a line at a distance of 2 and of 3. */
    private static final List<String> AROUND_THE_CRUISER =
            List.of("G4 H4", "D5 D6", "G4 G5", "E5 E6", "F5 G5", "D5 E5", "G5 H5", "G5 G6", "H4 I4", "I4 J4");

    private static int placement(String name, String cells, UnaryOperator<Cell> move) {
        List<Cell> covered = Arrays.stream(cells.split(" "))
                .map(cell -> SEA.rules.cellNames().cell(cell).orElseThrow())
                .map(move)
                .sorted()
                .toList();
        return SEA.placement(new Ship(name, covered), Cell.TOP_LEFT);
    }

    private static int kind(String destroyer, UnaryOperator<Cell> move) {
        int cruiser = placement("Cruiser", "D4 E4 F4", move);
        int kind = ADJACENCIES.kind(cruiser, placement("Destroyer", destroyer, move));
        assertThat(ADJACENCIES.kind(placement("Destroyer", destroyer, move), cruiser))
                .isEqualTo(kind);
        return kind;
    }

    @Test
    void eachArrangementIsAKindOfItsOwnAndDistantShipsHaveNone() {
        assertThat(AROUND_THE_CRUISER.stream().map(destroyer -> kind(destroyer, cell -> cell)))
                .doesNotHaveDuplicates()
                .map(Adjacencies::distance)
                .containsExactly(1, 1, 1, 1, 1, 1, 1, 1, 2, 3);
        assertThat(kind("D8 E8", cell -> cell)).isEqualTo(Adjacencies.NONE);
    }

    @Test
    void movingOrMirroringBothShipsKeepsTheirKind() {
        Stream.<UnaryOperator<Cell>>of(
                        cell -> cell.plus(new Cell(-3, 4)),
                        cell -> new Cell(9 - cell.column(), cell.row()),
                        cell -> new Cell(9 - cell.row(), cell.column()))
                .forEach(move -> assertThat(AROUND_THE_CRUISER)
                        .allMatch(destroyer -> kind(destroyer, move) == kind(destroyer, cell -> cell)));
    }

    @Test
    void classicsPlacementsFallIntoEightyGroupsOfMirrorImages() {
        Symmetry symmetry = new Symmetry(SEA);

        assertThat(symmetry.groups).isEqualTo(80);
        assertThat(symmetry.groupOf[placement("Cruiser", "A1 B1 C1", cell -> cell)])
                .isEqualTo(symmetry.groupOf[placement("Submarine", "J8 J9 J10", cell -> cell)])
                .isNotEqualTo(symmetry.groupOf[placement("Cruiser", "B1 C1 D1", cell -> cell)]);
    }
}

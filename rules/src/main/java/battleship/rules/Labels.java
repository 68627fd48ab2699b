package battleship.rules;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** How cells are named. A name is always a letter, then a number. For other letters than A to Z, see {@link CellNames}. */
public enum Labels {
    /** Columns from A, rows from 1. */
    COLUMN_LETTERS {
        @Override
        String column(Cell cell, Letters letters) {
            return letters.at(cell.column());
        }

        @Override
        String row(Cell cell, Letters letters) {
            return Integer.toString(cell.row() + 1);
        }

        @Override
        String name(Cell cell, Letters letters) {
            return column(cell, letters) + row(cell, letters);
        }

        @Override
        int lettered(Board board) {
            return board.columns();
        }
    },
    /** Rows from A, columns from 1. */
    ROW_LETTERS {
        @Override
        String column(Cell cell, Letters letters) {
            return Integer.toString(cell.column() + 1);
        }
    },
    /** Rows from A, columns from 0. */
    ROW_LETTERS_FROM_ZERO {
        @Override
        String column(Cell cell, Letters letters) {
            return Integer.toString(cell.column());
        }
    };

    private static final Map<Labels, Map<String, Cell>> INDEXES = new ConcurrentHashMap<>();

    public String column(Cell cell) {
        return column(cell, Letters.LATIN);
    }

    public String row(Cell cell) {
        return row(cell, Letters.LATIN);
    }

    public String name(Cell cell) {
        return name(cell, Letters.LATIN);
    }

    /** The cell of the largest board that has exactly this name. */
    public Optional<Cell> cell(String name) {
        return Optional.ofNullable(INDEXES.computeIfAbsent(this, Labels::index).get(name));
    }

    abstract String column(Cell cell, Letters letters);

    String row(Cell cell, Letters letters) {
        return letters.at(cell.row());
    }

    String name(Cell cell, Letters letters) {
        return row(cell, letters) + column(cell, letters);
    }

    /** How many letters the board needs. */
    int lettered(Board board) {
        return board.rows();
    }

    private Map<String, Cell> index() {
        return Board.LARGEST.everyCell().collect(toMap(this::name, identity()));
    }
}

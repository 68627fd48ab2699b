package battleship.rules;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** How cells are named. A name is always a letter, then a number. */
public enum Labels {
    /** Columns from A, rows from 1. */
    COLUMN_LETTERS {
        @Override
        public String column(Cell cell) {
            return letter(cell.column());
        }

        @Override
        public String row(Cell cell) {
            return Integer.toString(cell.row() + 1);
        }

        @Override
        public String name(Cell cell) {
            return column(cell) + row(cell);
        }
    },
    /** Rows from A, columns from 1. */
    ROW_LETTERS {
        @Override
        public String column(Cell cell) {
            return Integer.toString(cell.column() + 1);
        }
    },
    /** Rows from A, columns from 0. */
    ROW_LETTERS_FROM_ZERO {
        @Override
        public String column(Cell cell) {
            return Integer.toString(cell.column());
        }
    };

    private static final Map<Labels, Map<String, Cell>> INDEXES = new ConcurrentHashMap<>();

    public abstract String column(Cell cell);

    public String row(Cell cell) {
        return letter(cell.row());
    }

    public String name(Cell cell) {
        return row(cell) + column(cell);
    }

    /** The cell of the largest board that has exactly this name. */
    public Optional<Cell> cell(String name) {
        return Optional.ofNullable(INDEXES.computeIfAbsent(this, Labels::index).get(name));
    }

    private Map<String, Cell> index() {
        return Board.LARGEST.everyCell().collect(toMap(this::name, identity()));
    }

    private static String letter(int place) {
        return String.valueOf((char) ('A' + place));
    }
}

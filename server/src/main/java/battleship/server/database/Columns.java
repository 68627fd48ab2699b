package battleship.server.database;

import battleship.rules.Seat;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Locale;
import java.util.Optional;

/** Reads the kinds of value that JDBC has no method for. */
public final class Columns {
    private Columns() {}

    public static Seat seat(ResultSet row, String column) throws SQLException {
        int index = row.getInt(column);
        return Seat.forPlayers(index + 1).get(index);
    }

    public static <E extends Enum<E>> E word(ResultSet row, String column, Class<E> type) throws SQLException {
        return Enum.valueOf(type, row.getString(column).toUpperCase(Locale.ROOT));
    }

    public static boolean flag(ResultSet row, String column) throws SQLException {
        return row.getInt(column) == 1;
    }

    public static int flag(boolean value) {
        return value ? 1 : 0;
    }

    /** What the reader makes of a row, unless this column is null. */
    public static <T> Optional<T> unlessNull(ResultSet row, String column, Database.Row<T> reader) throws SQLException {
        return row.getObject(column) == null ? Optional.empty() : Optional.of(reader.read(row));
    }
}

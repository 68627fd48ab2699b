package battleship.server.database;

import java.io.IOException;
import java.sql.SQLException;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Puts a failure in one line for the log. A message that could quote a hidden fleet is left out. */
public final class Failures {
    private static final Logger LOG = LoggerFactory.getLogger(Failures.class);

    /** PostgreSQL's classes of errors that are about connections, rights and resources, and never about data. */
    private static final Pattern ABOUT_NO_DATA = Pattern.compile("(08|25|28|3D|53|55|57|58)...");

    private Failures() {}

    public static void report(Throwable bug) {
        StackTraceElement[] trace = root(bug).getStackTrace();
        LOG.error("Unexpected {} at {}", rootCause(bug), trace.length == 0 ? "an unknown place" : trace[0]);
    }

    static String rootCause(Throwable failure) {
        Throwable root = root(failure);
        if (root instanceof org.sqlite.SQLiteException sqlite) {
            return sqlite.getResultCode().message;
        }
        String message = String.valueOf(root.getMessage()).lines().findFirst().orElse("");
        if (root instanceof SQLException sql) {
            String state = sql.getSQLState();
            return state == null
                    ? "No connection came in time"
                    : "SQLSTATE " + state + (ABOUT_NO_DATA.matcher(state).matches() ? ", " + message : "");
        }
        return root.getClass().getName() + (root instanceof Error || root instanceof IOException ? ": " + message : "");
    }

    public static Throwable root(Throwable failure) {
        return failure.getCause() == null ? failure : root(failure.getCause());
    }
}

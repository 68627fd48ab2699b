package battleship.solver.work;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The account of what one calculation holds. Whatever grows with the rules is claimed before it is allocated, so whoever
 * runs the calculation can end it with an exception while there is no room. Where nobody keeps an account, a claim does nothing.
 */
public final class Memory {
    private static final ThreadLocal<@Nullable Memory> CURRENT = new ThreadLocal<>();

    private final LongConsumer supervisor;
    private final Set<Object> tables = new HashSet<>();
    private long inTables;
    private long own;

    private Memory(LongConsumer supervisor) {
        this.supervisor = supervisor;
    }

    /** Does the work on this thread, and tells the supervisor how many bytes it will hold after each claim. */
    public static <T> T accounting(LongConsumer supervisor, Supplier<T> work) {
        CURRENT.set(new Memory(supervisor));
        try {
            return work.get();
        } finally {
            CURRENT.remove();
        }
    }

    /** A number below 0 gives bytes back. */
    public static void claim(long bytes) {
        Memory account = CURRENT.get();
        if (account != null) {
            account.own += bytes;
            account.supervisor.accept(account.bytes());
        }
    }

    /** For a table that is shared. It counts once however often it is asked for, and until the calculation ends. */
    public static void claimOnce(Object table, long bytes) {
        Memory account = CURRENT.get();
        if (account != null && account.tables.add(table)) {
            account.inTables += bytes;
            account.supervisor.accept(account.bytes());
        }
    }

    /** For work that keeps nothing of what it claims. */
    public static <T> T briefly(Supplier<T> work) {
        Memory account = CURRENT.get();
        if (account == null) {
            return work.get();
        }
        long before = account.own;
        T result = work.get();
        account.own = before;
        return result;
    }

    /** The account of the calculation on this thread, which must have one. */
    public static Memory current() {
        return requireNonNull(CURRENT.get());
    }

    /** Starts with what an earlier calculation has left. */
    public void takeOver(Memory earlier) {
        tables.addAll(earlier.tables);
        inTables += earlier.inTables;
        own += earlier.own;
        supervisor.accept(bytes());
    }

    public long bytes() {
        return inTables + own;
    }
}

package battleship.solver.work;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A place in a long calculation where whoever runs it may pause it, or end it with an exception. */
public final class Checkpoint {
    private static final ThreadLocal<@Nullable Runnable> SUPERVISOR = new ThreadLocal<>();

    private Checkpoint() {}

    /** Calculations come here every millisecond or so, holding no lock. */
    public static void pass() {
        Runnable supervisor = SUPERVISOR.get();
        if (supervisor != null) {
            supervisor.run();
        }
    }

    /** For a loop whose steps are too quick to stop at each. */
    public static void passNowAndThen(long step) {
        if (((int) step & 0xFF) == 0) {
            pass();
        }
    }

    /** A supervised calculation keeps to its own thread, since work on others could not be paused. */
    public static boolean isSupervised() {
        return SUPERVISOR.get() != null;
    }

    /** Does the work on this thread, and runs the supervisor at each checkpoint. */
    public static <T> T supervising(Runnable supervisor, Supplier<T> work) {
        SUPERVISOR.set(supervisor);
        try {
            return work.get();
        } finally {
            SUPERVISOR.remove();
        }
    }
}

package battleship.server.work;

import battleship.rules.words.Message;
import battleship.server.database.Change;
import battleship.server.database.Database;
import battleship.server.database.Unavailable;
import battleship.table.Time;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;
import org.jdbi.v3.core.mapper.reflect.ColumnName;

/**
 * The time that clocks and claims run on. It leaves out every outage: a stretch in which no server could store a move.
 * A server that is up says so in the database each second, and finds the outages in the gaps that all servers have left.
 */
public final class Uptime implements Time {
    public static final Duration HEARTBEAT = Duration.ofSeconds(1);

    /** A shorter gap may be only a late heartbeat. */
    private static final long LEAST_OUTAGE_MILLIS = 2500;

    private final Database database;
    private final Scheduler scheduler;
    private final ReentrantLock beating = new ReentrantLock();
    private volatile Known known;

    /** A stretch of time, in milliseconds. */
    public record Period(
            @ColumnName("up_from") long from,
            @ColumnName("up_until") long until) {}

    /** This server's latest run, and the outages before it. */
    private record Known(String id, Period run, List<Period> outages) {}

    /** It reads the outages so far even from a database that takes no write. */
    public Uptime(Database database, Scheduler scheduler) {
        this.database = database;
        this.scheduler = scheduler;
        known = newRun(scheduler.now());
    }

    @Override
    public long now() {
        return scheduler.now();
    }

    @Override
    public long after(long start, Duration wait) {
        long end = start + wait.toMillis();
        for (Period outage : outages()) {
            if (outage.from() < end && outage.until() > start) {
                end += outage.until() - Math.max(start, outage.from());
            }
        }
        return end;
    }

    /** When a wait that is now this long began. */
    public long ago(Duration wait) {
        long start = now() - wait.toMillis();
        List<Period> outages = outages();
        for (int at = outages.size() - 1; at >= 0 && outages.get(at).until() > start; at--) {
            start -= outages.get(at).until() - outages.get(at).from();
        }
        return start;
    }

    /** Run at each {@link #HEARTBEAT}. */
    public void beat() {
        database.check();
        if (beating.tryLock()) {
            try {
                long now = now();
                Known last = isStale(known, now) ? newRun(now) : known;
                Period run = new Period(last.run.from(), Math.max(now, last.run.until()));
                // Each run has a row of its own, so no server waits for another's.
                database.apply(Change.update(
                        "INSERT INTO runs VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE SET up_until = excluded.up_until",
                        last.id,
                        run.from,
                        run.until));
                known = new Known(last.id, run, last.outages);
            } finally {
                beating.unlock();
            }
        }
    }

    /** Throws unless this server is storing moves. */
    public void check() {
        database.check();
        if (isStale(known, now())) {
            beat();
        }
        if (now() - known.run.until() > 2 * LEAST_OUTAGE_MILLIS) {
            throw new Unavailable(Message.of("problem.nothing-stored"));
        }
    }

    /** Until its next heartbeat, a server that was frozen or cut off takes it that all were. */
    private List<Period> outages() {
        Known last = known;
        long now = now();
        return isStale(last, now)
                ? Stream.concat(last.outages.stream(), Stream.of(new Period(last.run.until(), now)))
                        .toList()
                : last.outages;
    }

    private static boolean isStale(Known known, long now) {
        return now - known.run.until() > LEAST_OUTAGE_MILLIS;
    }

    private Known newRun(long now) {
        List<Period> runs =
                new ArrayList<>(database.list(Period.class, "SELECT up_from, up_until FROM runs ORDER BY up_from"));
        runs.add(new Period(now, now));
        List<Period> outages = new ArrayList<>();
        long covered = runs.get(0).until();
        for (Period run : runs) {
            if (run.from() - covered > LEAST_OUTAGE_MILLIS) {
                outages.add(new Period(covered, run.from()));
            }
            covered = Math.max(covered, run.until());
        }
        return new Known(UUID.randomUUID().toString(), new Period(now, now), List.copyOf(outages));
    }
}

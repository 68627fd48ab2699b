package battleship.server.http;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import battleship.server.games.Rooms;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Counts for Prometheus. None of them is about a single game. */
final class Metrics {
    private static final Logger LOG = LoggerFactory.getLogger(Metrics.class);

    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final Map<Kind, io.micrometer.core.instrument.Timer> timers = new ConcurrentHashMap<>();

    private final Rooms rooms;
    private final Limits limits;
    private long movesLogged;

    private record Kind(String method, String route, int status) {}

    Metrics(Rooms rooms, Limits limits, SendBudget views) {
        this.rooms = rooms;
        this.limits = limits;
        Gauge.builder("battleship.games.in.memory", rooms::inMemory).register(registry);
        Gauge.builder("battleship.live.connections", limits::sockets).register(registry);
        Gauge.builder("battleship.live.unsent.bytes", views::unsent).register(registry);
        FunctionCounter.builder("battleship.moves", rooms, Rooms::movesStored).register(registry);
        new JvmMemoryMetrics().bindTo(registry);
    }

    void answered(Routes.Route route, int status, long nanos) {
        timers.computeIfAbsent(
                        new Kind(route.method().name(), route.path(), status),
                        kind -> registry.timer(
                                "battleship.requests",
                                "method",
                                kind.method(),
                                "route",
                                kind.route(),
                                "status",
                                Integer.toString(kind.status())))
                .record(nanos, NANOSECONDS);
    }

    /** A line for each stretch in which anyone has played. */
    synchronized void log() {
        long moves = rooms.movesStored() - movesLogged;
        if (moves > 0) {
            LOG.info(
                    "{} moves in the last hour. Now {} games are in memory, with {} live connections",
                    moves,
                    rooms.inMemory(),
                    limits.sockets());
        }
        movesLogged += moves;
    }

    String scrape() {
        return registry.scrape();
    }
}

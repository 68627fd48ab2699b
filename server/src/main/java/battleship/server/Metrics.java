package battleship.server;

import battleship.server.games.Rooms;
import battleship.server.http.Limits;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Counts for Prometheus. None of them is about a single game. */
final class Metrics {
    private static final Logger LOG = LoggerFactory.getLogger(Metrics.class);

    final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);

    private final Rooms rooms;
    private final Limits limits;
    private long movesLogged;

    Metrics(Rooms rooms, Limits limits) {
        this.rooms = rooms;
        this.limits = limits;
        Gauge.builder("battleship.games.in.memory", rooms::inMemory).register(registry);

        FunctionCounter.builder("battleship.moves", rooms, Rooms::movesStored).register(registry);
        new JvmMemoryMetrics().bindTo(registry);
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

package battleship.server.http;

import battleship.server.games.Problem;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.util.JavalinException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Optional;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** The HTTP server. */
public final class Site {
    private static final int THREADS = 400;
    private static final int MOST_CONNECTIONS = 16_000;

    private final Services services;
    private final Guard guard;
    private final Metrics metrics;
    private final Javalin javalin;
    private String address = "";
    private Optional<String> networkAddress = Optional.empty();

    public Site(Services services, Guard guard) {
        this.services = services;
        this.guard = guard;
        metrics = new Metrics(services.rooms(), guard);
        javalin = Javalin.create(this::configure);
    }

    public void start(String host, int port) throws IOException {
        try {
            InetAddress bound = InetAddress.getByName(host);
            javalin.start(host, port);
            address = Network.local(bound, javalin.port());
            networkAddress = Network.forOthers(bound, javalin.port());
        } catch (UnknownHostException unknown) {
            throw new IOException("Cannot listen on " + host + ": there is no such address.", unknown);
        } catch (JavalinException failure) {
            Throwable cause = failure;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            throw new IOException(
                    "Cannot listen on " + host + ", port " + port + ": " + cause.getMessage()
                            + ". Choose another --port or --host.",
                    failure);
        }
    }

    public String address() {
        return address;
    }

    public Optional<String> networkAddress() {
        return networkAddress;
    }

    public void stop() {
        guard.drain();
        javalin.stop();
    }

    private void configure(JavalinConfig config) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.compressionStrategy = CompressionStrategy.NONE;
        config.http.prefer405over404 = true;
        config.jetty.threadPool = new QueuedThreadPool(THREADS, 8);
        config.jetty.modifyServer(server -> {
            server.addBean(new NetworkConnectionLimit(MOST_CONNECTIONS, server));
            server.setErrorHandler(new MalformedRequests());
        });
        // Jetty would keep a 100 KB cache of headers for each connection.
        config.jetty.modifyHttpConfiguration(http -> http.setHeaderCacheSize(0));
        config.jetty.modifyWebSocketServletFactory(factory -> {
            factory.setMaxTextMessageSize(1024);
            factory.setMaxBinaryMessageSize(1024);
            factory.setIdleTimeout(Duration.ofSeconds(60));
        });
        for (Routes.Route route : new Routes(services, guard, metrics, this::networkAddress).all) {
            config.routes.addHttpHandler(route.method(), route.path(), context -> answer(route, context));
        }
        Live live = new Live(services.rooms(), guard);
        services.workers().every(Duration.ofSeconds(1), live::pingTheQuiet);
        config.routes.wsBeforeUpgrade(Routes.LIVE, live::admit);
        config.routes.ws(Routes.LIVE, live::serve);
        config.routes.exception(
                HttpResponseException.class,
                (failure, context) -> Reply.problem(new Problem(
                                failure.getStatus(), "There is no such route. /api/openapi.json lists them."))
                        .send(context));
        config.routes.exception(
                Exception.class, (failure, context) -> Reply.problem(failure).send(context));
    }

    private void answer(Routes.Route route, Context context) {
        long start = System.nanoTime();
        Reply reply;
        try {
            String client = guard.address(context);
            reply = guard.admit(client, () -> route.handler().apply(new Request(context, client, services.rooms())));
        } catch (RuntimeException failure) {
            reply = Reply.problem(failure);
        }
        reply.send(context);
        metrics.answered(route, reply.status(), System.nanoTime() - start);
    }
}

package battleship.server.http;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import battleship.rules.words.Message;
import battleship.server.database.Failures;
import battleship.server.work.Chores;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import io.javalin.http.MethodNotAllowedResponse;
import io.javalin.util.JavalinException;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.eclipse.jetty.websocket.core.server.WebSocketServerComponents;

/** The HTTP server. */
public final class HttpServer {
    private static final int THREADS = 400;
    private static final int MOST_CONNECTIONS = 19_500;

    private final Limits limits;
    private final SendBudget views = SendBudget.shareOfTheHeap();
    private final SendBudget answers = SendBudget.shareOfTheHeap();
    private final MeterRegistry metrics;
    private final Map<Kind, Timer> timers = new ConcurrentHashMap<>();
    private final Password password;
    private final Javalin javalin;
    private String address = "";
    private Optional<String> networkAddress = Optional.empty();

    private record Kind(String method, String route, int status) {}

    public HttpServer(Limits limits, Password password, MeterRegistry metrics, Chores chores, Routes routes) {
        this.limits = limits;
        this.password = password;
        this.metrics = metrics;
        Gauge.builder("battleship.live.connections", limits::sockets).register(metrics);
        Gauge.builder("battleship.live.unsent.bytes", views::unsent).register(metrics);
        javalin = Javalin.create(config -> configure(config, routes, chores));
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

            throw new IOException(
                    "Cannot listen on " + host + ", port " + port + ": "
                            + Failures.root(failure).getMessage() + ". Choose another --port or --host.",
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
        limits.drain();
        javalin.stop();
    }

    private void configure(JavalinConfig config, Routes routes, Chores chores) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.compressionStrategy = CompressionStrategy.GZIP;
        config.http.prefer405over404 = true;
        config.jetty.threadPool = new QueuedThreadPool(THREADS, 8);
        config.jetty.modifyServer(server -> {
            server.addBean(new NetworkConnectionLimit(MOST_CONNECTIONS, server));
            server.setErrorHandler(new MalformedRequests());
        });
        config.jetty.modifyServletContextHandler(HttpServer::declineSocketCompression);
        // Jetty would keep a 100 KB cache of headers for each connection.
        config.jetty.modifyHttpConfiguration(http -> http.setHeaderCacheSize(0));
        config.jetty.modifyWebSocketServletFactory(factory -> {
            factory.setMaxTextMessageSize(1024);
            factory.setMaxBinaryMessageSize(1024);
            factory.setIdleTimeout(Duration.ofSeconds(60));
        });
        for (Routes.Route route : routes.all) {
            config.routes.addHttpHandler(route.method(), route.path(), context -> answer(route, context));
            if (route.method().equals(HandlerType.GET)) {
                // Javalin would answer 200 without running the route.
                config.routes.head(route.path(), context -> answer(route, context));
            }
        }
        Live live = new Live(chores, limits, password, views);
        chores.every(Duration.ofSeconds(1), live::tick);
        routes.live.forEach((path, opening) -> {
            config.routes.wsBeforeUpgrade(path, context -> live.admit(context, opening));
            config.routes.ws(path, live::serve);
        });
        config.routes.exception(MethodNotAllowedResponse.class, (failure, context) -> {
            String allowed = String.join(", ", failure.getDetails().values());
            Reply.problem(new Problem(405, Message.of("problem.wrong-method").with("methods", allowed)))
                    .withHeader("Allow", allowed)
                    .send(context);
        });
        config.routes.exception(
                HttpResponseException.class,
                (failure, context) -> Reply.problem(
                                new Problem(failure.getStatus(), Message.of("problem.no-such-route")))
                        .send(context));
        config.routes.exception(
                Exception.class, (failure, context) -> Reply.problem(failure).send(context));
    }

    /** Browsers offer it, and it costs 100 KB a socket outside the heap. */
    private static void declineSocketCompression(ServletContextHandler context) {
        context.addEventListener(new LifeCycle.Listener() {
            @Override
            public void lifeCycleStarted(LifeCycle started) {
                WebSocketServerComponents.ensureWebSocketComponents(context.getServer(), context)
                        .getExtensionRegistry()
                        .unregister("permessage-deflate");
            }
        });
    }

    private void answer(Routes.Route route, Context context) {
        long start = System.nanoTime();
        Reply reply;
        try {
            String client = limits.address(context);
            reply = limits.admit(client, () -> {
                Request request = Request.read(context, client, limits);
                password.guard(route.path(), context, client);
                return route.handler().apply(request);
            });
        } catch (RuntimeException | Error failure) {
            reply = Reply.problem(failure);
        }
        timers.computeIfAbsent(
                        new Kind(route.method().name(), route.path(), send(reply, context)),
                        kind -> metrics.timer(
                                "battleship.requests",
                                "method",
                                kind.method,
                                "route",
                                kind.route,
                                "status",
                                "" + kind.status))
                .record(System.nanoTime() - start, NANOSECONDS);
    }

    /** Gives the status that it sent. */
    private int send(Reply reply, Context context) {
        int budgeted = reply.size() < SendBudget.SMALL ? 0 : reply.size();
        if (budgeted > 0 && !answers.take(budgeted, context.header("Authorization") != null)) {
            return send(Reply.problem(new Problem(503, Message.of("problem.too-much-to-send"))), context);
        }
        try {
            // These may have come before the body was read, and then the connection cannot take another request.
            boolean closing = reply.status() == 413 || reply.status() == 429 || reply.status() == 503;
            (closing ? reply.withHeader("Connection", "close") : reply).send(context);
            return reply.status();
        } finally {
            answers.giveBack(budgeted);
        }
    }
}

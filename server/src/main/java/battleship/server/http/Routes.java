package battleship.server.http;

import io.javalin.http.HandlerType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Each feature adds its routes here. OpenApiTest holds them against the description. */
public final class Routes {
    final List<Route> all = new ArrayList<>();
    final Map<String, Function<Request, Feed.Opening>> live = new LinkedHashMap<>();

    record Route(HandlerType method, String path, Function<Request, Reply> handler) {}

    public void get(String path, Function<Request, Reply> handler) {
        add(HandlerType.GET, path, handler);
    }

    public void post(String path, Function<Request, Reply> handler) {
        add(HandlerType.POST, path, handler);
    }

    public void add(HandlerType method, String path, Function<Request, Reply> handler) {
        all.add(new Route(method, path, handler));
    }

    /** A WebSocket. */
    public void live(String path, Function<Request, Feed.Opening> opening) {
        live.put(path, opening);
    }

    public List<String> names() {
        return Stream.concat(
                        all.stream().map(route -> route.method.name() + " " + route.path),
                        live.keySet().stream().map(path -> "GET " + path))
                .toList();
    }
}

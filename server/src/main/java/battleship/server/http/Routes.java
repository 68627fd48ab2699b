package battleship.server.http;

import static java.util.Objects.requireNonNullElse;

import battleship.formats.input.BadInput;
import battleship.formats.json.ChartJson;
import battleship.formats.json.Json;
import battleship.rules.words.Message;
import battleship.server.site.Site;
import battleship.web.GameOptions;
import battleship.web.SolverAnswers;
import io.javalin.http.HandlerType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Every route but the live one. OpenApiTest holds them against the description. */
final class Routes {
    static final String LIVE = "/api/games/{id}/live";

    final List<Route> all = new ArrayList<>();

    record Route(HandlerType method, String path, Function<Request, Reply> handler) {}

    Routes(Services services, Limits limits, Metrics metrics, Supplier<Optional<String>> networkAddress) {
        GameRoutes games = new GameRoutes(services, limits);
        SolverRoutes solver = new SolverRoutes(services.solver());
        post("/api/games/{id}/shots", games::fire);
        post("/api/games", games::create);
        get("/api/games", request -> games.list());
        post("/api/pairings", games::pair);
        get("/api/games/{id}", games::view);
        post("/api/games/{id}/join", games::join);
        post("/api/games/{id}/fleet", games::place);
        post("/api/games/{id}/resign", games::resign);
        post("/api/games/{id}/claim", games::claim);
        get("/api/games/{id}/claim", games::claimWait);
        post("/api/games/{id}/rematch", games::rematch);
        get("/api/games/{id}/record", games::record);
        get(
                "/api/games/{id}/chart",
                request -> Reply.json(ChartJson.write(request.room().game().setup())));
        post("/api/games/{id}/random-fleet", solver::randomFleet);
        get("/api/games/{id}/hint", solver::hint);
        get("/api/games/{id}/review", solver::review);
        get("/api/games/{id}/qr", Routes::qrCode);
        post("/api/chart", request -> Reply.json(ChartJson.write(GameOptions.online(request.body()))));
        post("/api/odds", solver::odds);
        get(
                "/api/server",
                request -> Reply.json(SolverAnswers.offerings()
                        .put("networkAddress", networkAddress.get().orElse(null))));
        get("/api/openapi.json", request -> StaticFiles.description());
        get("/healthz", request -> {
            services.time().check();
            return Reply.json(Json.object().put("status", "ok"));
        });
        get("/metrics", request -> Reply.text("text/plain; version=0.0.4; charset=utf-8", metrics.scrape()));
        for (String page : Site.ROUTES) {
            get(page, request -> StaticFiles.at(Site.PAGE));
        }
        for (String file : List.of(Site.MANIFEST, Site.SERVICE_WORKER)) {
            get("/" + file, request -> StaticFiles.at(file));
        }
        get(
                "/static/<file>",
                request -> StaticFiles.at("static/" + request.context().pathParam("file")));
    }

    private static Reply qrCode(Request request) {
        String origin = requireNonNullElse(request.context().queryParam("origin"), "");
        if (!origin.matches("https?://[\\w.:\\[\\]-]{1,200}")) {
            throw new BadInput(Message.of("problem.bad-origin"));
        }
        return Reply.text(
                "image/svg+xml", new QrCode(origin + "/g/" + request.room().id()).svg());
    }

    private void get(String path, Function<Request, Reply> handler) {
        all.add(new Route(HandlerType.GET, path, handler));
    }

    private void post(String path, Function<Request, Reply> handler) {
        all.add(new Route(HandlerType.POST, path, handler));
    }
}

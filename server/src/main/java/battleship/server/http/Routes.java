package battleship.server.http;

import battleship.formats.json.ChartJson;
import battleship.formats.json.Json;
import battleship.server.site.Site;
import battleship.web.GameOptions;
import battleship.web.SolverAnswers;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.HandlerType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Every route but the live ones. OpenApiTest holds them against the description. */
final class Routes {
    static final String LIVE_GAME = "/api/games/{id}/live";
    static final String LIVE_TOURNAMENT = "/api/tournaments/{id}/live";

    final List<Route> all = new ArrayList<>();

    record Route(HandlerType method, String path, Function<Request, Reply> handler) {}

    Routes(Services services, Limits limits, Door door, Metrics metrics, Supplier<Optional<String>> networkAddress) {
        addGames(new GameRoutes());
        addLobby(new LobbyRoutes(services, limits));
        addSolver(new SolverRoutes(services.solver()));
        addChat(new ChatRoutes(services, limits));
        addPlayers(new PlayerRoutes(services, limits));
        addTournaments(new TournamentRoutes(services, limits));
        get(
                "/api/server",
                request -> describe(
                        services.club(), !door.isOpenTo(request.context(), request.address()), networkAddress.get()));
        post("/api/password", request -> door.enter(request));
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

    private void addGames(GameRoutes games) {
        post("/api/games/{id}/shots", games::fire);
        get("/api/games/{id}", games::view);
        post("/api/games/{id}/fleet", games::place);
        post("/api/games/{id}/resign", games::resign);
        post("/api/games/{id}/claim", games::claim);
        get("/api/games/{id}/claim", games::claimWait);
        get("/api/games/{id}/record", games::record);
        get(
                "/api/games/{id}/chart",
                request -> Reply.json(ChartJson.write(request.room().game().setup())));
        get(
                "/api/games/{id}/qr",
                request -> QrCode.of(request, "/g/" + request.room().id()).picture());
        post("/api/chart", request -> Reply.json(ChartJson.write(GameOptions.online(request.body()))));
    }

    private void addLobby(LobbyRoutes lobby) {
        post("/api/games", lobby::create);
        get("/api/games", request -> lobby.list());
        get("/api/battles", request -> lobby.battles());
        post("/api/pairings", lobby::pair);
        post("/api/games/{id}/join", lobby::join);
        post("/api/games/{id}/seat", lobby::seat);
        post("/api/games/{id}/rematch", lobby::rematch);
    }

    private void addSolver(SolverRoutes solver) {
        post("/api/games/{id}/random-fleet", solver::randomFleet);
        get("/api/games/{id}/hint", solver::hint);
        get("/api/games/{id}/review", solver::review);
        post("/api/odds", solver::odds);
    }

    private void addChat(ChatRoutes chat) {
        get("/api/games/{id}/chat", chat::read);
        post("/api/games/{id}/chat", chat::say);
        post("/api/games/{id}/report", chat::reportSeat);
        post("/api/players/{id}/report", chat::reportPlayer);
    }

    private void addPlayers(PlayerRoutes players) {
        post("/api/players", players::create);
        get("/api/me", players::whoAmI);
        all.add(new Route(HandlerType.PUT, "/api/remembered", players::remember));
        post("/api/remembered", players::recall);
        all.add(new Route(HandlerType.DELETE, "/api/remembered", players::stopRemembering));
        get("/api/players/{id}", players::profile);
        all.add(new Route(HandlerType.DELETE, "/api/players/{id}", players::forget));
        post("/api/players/{id}/name", players::rename);
        post("/api/players/{id}/key", players::replaceKey);
        get("/api/players/{id}/games", players::games);
        get("/api/players/{id}/history", players::history);
        get("/api/players/{id}/data", players::data);
        get("/api/players/{id}/qr", players::qrCode);
        get("/api/leaderboards/{id}", players::leaderboard);
    }

    private void addTournaments(TournamentRoutes tournaments) {
        post("/api/tournaments", tournaments::create);
        get("/api/tournaments/{id}", tournaments::standings);
        get("/api/tournaments/{id}/games", tournaments::games);
        get("/api/tournaments/{id}/qr", tournaments::qrCode);
        post("/api/tournaments/{id}/enter", tournaments::enter);
        post("/api/tournaments/{id}/withdraw", tournaments::withdraw);
        post("/api/tournaments/{id}/start", tournaments::start);
        post("/api/tournaments/{id}/finish", tournaments::finish);
    }

    private static Reply describe(Club club, boolean needsPassword, Optional<String> networkAddress) {
        ObjectNode json = SolverAnswers.offerings().put("networkAddress", networkAddress.orElse(null));
        json.putObject("club")
                .put("name", club.name())
                .put("contact", club.contact())
                .put("privacy", club.privacy())
                .put("needsPassword", needsPassword)
                .put("lobby", club.hasLobby())
                .put("chat", club.hasChat());
        return Reply.json(json);
    }

    private void get(String path, Function<Request, Reply> handler) {
        all.add(new Route(HandlerType.GET, path, handler));
    }

    private void post(String path, Function<Request, Reply> handler) {
        all.add(new Route(HandlerType.POST, path, handler));
    }
}

package battleship.server;

import battleship.formats.json.Json;
import battleship.requests.SolverAnswers;
import battleship.server.http.Password;
import battleship.server.http.Reply;
import battleship.server.http.Request;
import battleship.server.http.Routes;
import battleship.server.http.StaticFiles;
import battleship.server.site.Site;
import battleship.server.work.Uptime;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** What there is to know about the server itself, and the browser game's files. */
record ServerRoutes(
        Club club, Password password, Metrics metrics, Uptime time, Supplier<Optional<String>> networkAddress) {
    void addTo(Routes routes) {
        routes.get("/api/server", this::describe);
        routes.post("/api/password", password::enter);
        routes.get("/api/openapi.json", request -> StaticFiles.description());
        routes.get("/healthz", request -> {
            time.check();
            return Reply.json(Json.object().put("status", "ok"));
        });
        routes.get("/metrics", request -> Reply.text("text/plain; version=0.0.4; charset=utf-8", metrics.scrape()));
        Site.ROUTES.forEach(page -> routes.get(page, request -> StaticFiles.at(Site.PAGE)));
        for (String file : List.of(Site.MANIFEST, Site.SERVICE_WORKER)) {
            routes.get("/" + file, request -> StaticFiles.at(file));
        }
        routes.get(
                "/static/<file>",
                request -> StaticFiles.at("static/" + request.context().pathParam("file")));
    }

    private Reply describe(Request request) {
        ObjectNode json = SolverAnswers.offerings()
                .put("networkAddress", networkAddress.get().orElse(null));
        json.putObject("club")
                .put("name", club.name())
                .put("contact", club.contact())
                .put("privacy", club.privacy())
                .put("needsPassword", !password.isOpenTo(request.context(), request.address()))
                .put("lobby", club.hasLobby())
                .put("chat", club.hasChat());
        return Reply.json(json);
    }
}

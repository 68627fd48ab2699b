package battleship.server.players;

import static java.util.function.Predicate.not;

import battleship.formats.Sha256;
import battleship.formats.json.Fields;
import battleship.requests.GameOptions;
import battleship.server.database.Database;
import battleship.server.database.Secrets;
import battleship.server.http.Cookie;
import battleship.server.http.Limits;
import battleship.server.http.Problem;
import battleship.server.http.Reply;
import battleship.server.http.Request;
import battleship.server.http.Routes;
import battleship.table.Time;
import io.javalin.http.HandlerType;
import java.security.SecureRandom;
import java.util.Optional;

/** Becoming a player, and being recognised again. A key is stored only as its hash. */
public record PlayerRoutes(Database database, Time time) {

    public void addTo(Routes routes) {
        routes.post("/api/players", this::create);
        routes.add(HandlerType.PUT, "/api/remembered", this::remember);
        routes.post("/api/remembered", this::recall);
        routes.add(HandlerType.DELETE, "/api/remembered", this::stopRemembering);
    }

    private Reply remember(Request request) {
        Cookie.refuseOtherSites(request.context());
        SignedIn player = SignedIn.evenIfBanned(database, request);
        return cookie().set(Reply.noContent(), player.key(), request.context());
    }

    /** A key that is not known is left in the browser, since the server may be on another database for a while. */
    private Reply recall(Request request) {
        Cookie.refuseOtherSites(request.context());
        return cookie().read(request.context())
                .flatMap(key -> SignedIn.withKey(database, key))
                .map(player -> cookie().set(Reply.json(player.json()), player.key(), request.context()))
                .orElseGet(Reply::noContent);
    }

    private Reply stopRemembering(Request request) {
        Cookie.refuseOtherSites(request.context());
        return cookie().clear(Reply.noContent(), request.context());
    }

    /** The key follows from the idempotency key, so that it can be given again. */
    private Reply create(Request request) {
        request.charge(Limits.Rate.PLAYERS);
        Fields body = request.body();
        Optional<String> name = GameOptions.name(body);
        String key = Secrets.next("player", request.idempotencyKey());
        StoredPlayer asked = new StoredPlayer(
                Secrets.id(),
                name.orElse(StoredPlayer.givenName(new SecureRandom())),
                body.flagOr("bot", false),
                false,
                time.now());
        database.apply(PlayerSql.create(asked, Sha256.hex(key)));
        SignedIn made = SignedIn.withKey(database, key).orElseThrow(SignedIn::wrongKey);
        if (made.player().isBot() != asked.isBot()
                || name.filter(not(made.player().name()::equals)).isPresent()) {
            throw Problem.keyReused();
        }
        return Reply.json(made.json()).withStatus(201).withHeader("Location", "/api/players/" + made.id());
    }

    /** Safari clears what a script has stored after a week with no visit, and keeps what a server has set. */
    private Cookie cookie() {
        return new Cookie(database, "player", "/api/remembered", "Strict");
    }
}

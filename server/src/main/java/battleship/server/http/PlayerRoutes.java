package battleship.server.http;

import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.rules.Preset;
import battleship.rules.words.Message;
import battleship.server.games.Identity;
import battleship.table.Lineup;
import battleship.web.GameOptions;

/** Players and leaderboards. */
record PlayerRoutes(Services services, Limits limits) {
    /** Safari clears what a script has stored after a week with no visit, and keeps what a server has set. */
    private static final Cookie REMEMBERED = new Cookie("battleship-player", "/api/remembered", "Strict");

    Reply create(Request request) {
        limits.admit(Limits.Rate.PLAYERS, request.address());
        Fields body = request.body();
        Identity made =
                services.players().create(GameOptions.name(body), body.flagOr("bot", false), request.idempotencyKey());
        return withKey(made).withStatus(201).withHeader("Location", "/api/players/" + made.id());
    }

    Reply profile(Request request) {
        return Reply.json(services.pages().profile(services.players().get(request.id())));
    }

    /** Whose a key is, for a device that has only that. */
    Reply whoAmI(Request request) {
        return Reply.json(services.pages()
                .profile(services.players().withKey(request.requiredPlayerKey()).player()));
    }

    Reply rename(Request request) {
        owner(request);
        String name = Lineup.newName(request.body().text("name")).orElseThrow();
        limits.admit(Limits.Rate.ERRANDS, request.address());
        return Reply.json(services.pages().profile(services.players().rename(request.requiredPlayer(), name)));
    }

    Reply replaceKey(Request request) {
        limits.admit(Limits.Rate.ERRANDS, request.address());
        return withKey(
                services.players().replaceKey(request.id(), request.requiredPlayerKey(), request.idempotencyKey()));
    }

    Reply forget(Request request) {
        services.players().forget(owner(request));
        return Reply.noContent();
    }

    Reply remember(Request request) {
        Cookie.refuseOtherSites(request.context());
        Identity player = services.players().withKey(request.requiredPlayerKey());
        return REMEMBERED.set(Reply.noContent(), player.key(), request.context());
    }

    /** A key that is not known is left in the browser, since the server may be on another database for a while. */
    Reply recall(Request request) {
        Cookie.refuseOtherSites(request.context());
        return REMEMBERED
                .read(request.context())
                .flatMap(services.players()::find)
                .map(player -> REMEMBERED.set(withKey(player), player.key(), request.context()))
                .orElseGet(Reply::noContent);
    }

    Reply stopRemembering(Request request) {
        Cookie.refuseOtherSites(request.context());
        return REMEMBERED.clear(Reply.noContent(), request.context());
    }

    Reply games(Request request) {
        return Reply.json(services.pages().games(owner(request).player(), request.query("after")));
    }

    Reply history(Request request) {
        return Reply.json(services.pages().history(owner(request).player()));
    }

    Reply data(Request request) {
        Identity owner = owner(request);
        limits.admit(Limits.Rate.ERRANDS, request.address());
        return Reply.json(services.pages().data(owner.player(), request.query("after")));
    }

    /** The key follows a #, which a browser sends to no server. The picture has no address, which could be shared. */
    Reply qrCode(Request request) {
        QrCode code = QrCode.of(request, "/me#" + owner(request).key());
        return Reply.json(Json.object().put("size", code.size()).put("path", code.path()));
    }

    Reply leaderboard(Request request) {
        String preset = Preset.named(request.id())
                .orElseThrow(() -> new Problem(404, Message.of("problem.no-such-leaderboard")))
                .rules()
                .name();
        return Reply.json(services.pages().leaderboard(preset));
    }

    private Identity owner(Request request) {
        return services.players().owner(request.id(), request.requiredPlayerKey());
    }

    private static Reply withKey(Identity player) {
        return Reply.json(Json.object()
                .put("id", player.id())
                .put("name", player.player().name())
                .put("key", player.key()));
    }
}

package battleship.server.games;

import battleship.formats.json.Json;
import battleship.formats.json.RulesJson;
import battleship.formats.json.ViewJson;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.game.Phase;
import battleship.rules.game.View;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** One moment of a game as JSON, made once for each viewer. Everything that a client is told about a game passes here. */
public final class Scene {
    /** By the identity of the rules, which a game keeps from move to move. */
    private static final Cache<Rules, JsonNode> RULES =
            Caffeine.newBuilder().weakKeys().build();

    private final Match match;
    private final int connected;
    private final boolean hasRematch;
    private final Optional<String> commonShots;
    private final Map<Optional<Seat>, String> made = new HashMap<>();

    /** The connected seats are a bit each. Where everyone hears the same shots, their JSON is given. */
    Scene(Match match, int connected, boolean hasRematch, Optional<String> commonShots) {
        this.match = match;
        this.connected = connected;
        this.hasRematch = hasRematch;
        this.commonShots = commonShots;
    }

    public synchronized String viewFor(Optional<Seat> viewer) {
        return made.computeIfAbsent(viewer, this::make);
    }

    private String make(Optional<Seat> viewer) {
        View view = viewer.map(match.game()::viewFor).orElseGet(match.game()::publicView);
        ObjectNode json = commonShots.isPresent()
                ? ViewJson.withoutShots(view, RULES.get(view.rules(), rules -> Json.written(RulesJson.write(rules))))
                : ViewJson.write(view);
        json.put("id", match.id()).put("access", Json.word(match.stored().access()));
        for (Seat seat : match.setup().seats()) {
            ViewJson.side(json, seat)
                    .put("connected", !match.setup().player(seat).isHuman() || (connected >> seat.index() & 1) != 0);
        }
        if (view.phase() == Phase.BATTLE || view.phase() == Phase.OVER) {
            match.seals().forEach((owner, seal) -> {
                ViewJson.side(json, owner).put("commitment", seal.commitment());
                view.ending().ifPresent(over -> ViewJson.side(json, owner).put("salt", seal.salt()));
            });
        }
        if (match.stored().clockSeconds() > 0) {
            ObjectNode clock =
                    json.putObject("clock").put("seconds", match.stored().clockSeconds());
            match.deadline()
                    .ifPresent(deadline -> clock.put("millisLeft", Math.max(0, deadline - System.currentTimeMillis())));
        }
        if (match.stored().previous().isPresent()) {
            json.put("isRematch", true);
        }
        if (hasRematch) {
            json.put("rematch", Secrets.rematchOf(match.id()));
        }
        String text = Json.write(json);
        return commonShots
                .map(shots -> new StringBuilder(text.length() + shots.length() + 16)
                        .append(text, 0, text.length() - 1)
                        .append(",\"shots\":[")
                        .append(shots)
                        .append("]}")
                        .toString())
                .orElse(text);
    }
}

package battleship.server.games;

import battleship.formats.json.Json;
import battleship.formats.json.ViewJson;
import battleship.rules.Seat;
import battleship.rules.game.Phase;
import battleship.rules.game.View;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** One moment of a game as JSON, made once for each viewer. Everything that a client is told about a game passes here. */
public final class Scene {

    private static final int USUAL_LENGTH = 2048;
    private static final int LENGTH_OF_A_SHOT = 64;

    private final Match match;
    private final int connected;
    private final boolean hasRematch;
    private final ViewJson.Bulk bulk;
    private final Map<Optional<Seat>, String> made = new HashMap<>();

    /** The connected seats are a bit each. */
    Scene(Match match, int connected, boolean hasRematch, ViewJson.Bulk bulk) {
        this.match = match;
        this.connected = connected;
        this.hasRematch = hasRematch;
        this.bulk = bulk;
    }

    public synchronized String viewFor(Optional<Seat> viewer) {
        return made.computeIfAbsent(viewer, this::make);
    }

    private String make(Optional<Seat> viewer) {
        View view = viewer.map(match.game()::viewFor).orElseGet(match.game()::publicView);
        ObjectNode json = ViewJson.write(view, bulk);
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
        return Json.write(json, USUAL_LENGTH + LENGTH_OF_A_SHOT * match.version());
    }
}

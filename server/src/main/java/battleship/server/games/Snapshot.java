package battleship.server.games;

import battleship.formats.json.Json;
import battleship.formats.json.ViewJson;
import battleship.rules.Seat;
import battleship.rules.game.Phase;
import battleship.rules.game.View;
import battleship.server.store.StoredGame;
import battleship.table.HostedGame;
import battleship.table.Time;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** One moment of a game as JSON, made once for each viewer. Everything that a client is told about a game passes here. */
public final class Snapshot {
    private static final int USUAL_LENGTH = 2048;
    private static final int LENGTH_OF_A_SHOT = 64;

    private final Source source;
    private final HostedGame hosted;
    private final int connected;
    private final RematchState rematch;
    private final ViewJson.Bulk bulk;
    private final Map<Optional<Seat>, String> made = new HashMap<>();

    /** What all of a game's snapshots share. */
    record Source(StoredGame stored, Function<Seat, String> salts, Time time, ViewCache cache) {}

    /** The connected seats are a bit each. */
    Snapshot(Source source, HostedGame hosted, int connected, RematchState rematch) {
        this.source = source;
        this.hosted = hosted;
        this.connected = connected;
        this.rematch = rematch;
        bulk = source.cache.at(hosted);
    }

    public synchronized String viewFor(Optional<Seat> viewer) {
        return made.computeIfAbsent(viewer, this::make);
    }

    private String make(Optional<Seat> viewer) {
        View view = viewer.map(hosted.game()::viewFor).orElseGet(hosted.game()::publicView);
        ObjectNode json = ViewJson.write(view, bulk);
        json.put("id", source.stored.id()).put("access", Json.word(source.stored.access()));
        json.put("claimSeconds", hosted.limits().patience().toSeconds());
        for (Seat seat : hosted.setup().seats()) {
            ViewJson.side(json, seat)
                    .put("connected", !hosted.setup().player(seat).isHuman() || (connected >> seat.index() & 1) != 0);
        }
        if (view.phase() == Phase.BATTLE || view.phase() == Phase.OVER) {
            view.scoreboard().trackings().keySet().forEach(owner -> putProof(ViewJson.side(json, owner), owner));
        }
        if (hosted.limits().hasClock()) {
            putClock(json.putObject("clock"));
        }
        if (source.stored.previous().isPresent()) {
            json.put("isRematch", true);
        }
        if (rematch != RematchState.NONE) {
            json.put("rematch", Secrets.rematchOf(source.stored.id())).put("rematchState", Json.word(rematch));
        }
        return Json.write(json, USUAL_LENGTH + LENGTH_OF_A_SHOT * hosted.version());
    }

    /** The rules may have mended the spelling of a name, so the fleet is taken from the game. */
    private void putProof(ObjectNode side, Seat owner) {
        String salt = source.salts.apply(owner);
        side.setAll(source.cache.commitments(
                source.stored.id(),
                owner,
                salt,
                () -> hosted.game().viewFor(owner).ownFleet().orElseThrow(),
                hosted.setup().rules().labels()));
        if (hosted.phase() == Phase.OVER) {
            side.put("salt", salt);
        }
    }

    private void putClock(ObjectNode clock) {
        clock.put("seconds", hosted.limits().turn().toSeconds())
                .put("placingSeconds", hosted.limits().placing().toSeconds());
        hosted.deadline(source.time)
                .ifPresent(deadline -> clock.put("millisLeft", Math.max(0, deadline - source.time.now())));
        if (!hosted.absent().isEmpty()) {
            hosted.absent().stream().map(Seat::index).forEach(clock.putArray("waitingFor")::add);
        }
    }
}

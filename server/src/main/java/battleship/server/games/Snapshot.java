package battleship.server.games;

import battleship.formats.fairplay.Commitment;
import battleship.formats.json.EventJson;
import battleship.formats.json.Json;
import battleship.formats.json.ViewJson;
import battleship.rules.Seat;
import battleship.rules.game.Attribution;
import battleship.rules.game.Exit;
import battleship.rules.game.Phase;
import battleship.rules.game.View;
import battleship.table.HostedGame;
import battleship.table.Time;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One moment of a game as JSON, made once for each viewer. Everything that a client is told about a game passes here. */
public final class Snapshot {
    private static final int USUAL_LENGTH = 2048;
    private static final int LENGTH_OF_A_SHOT = 64;

    private final Source source;
    private final HostedGame hosted;
    private final Details details;
    private final List<ChatLine> chat;
    private final String standings;
    private final Map<Optional<Seat>, String> views = new HashMap<>();
    private @Nullable String latestShots;

    /** What all of a game's snapshots share. */
    record Source(StoredGame stored, DatabaseJournal journal, Time time, ViewCache cache) {}

    Snapshot(Source source, HostedGame hosted, Details details, List<ChatLine> chat, String standings) {
        this.source = source;
        this.hosted = hosted;
        this.details = details;
        this.chat = chat;
        this.standings = standings;
    }

    public int version() {
        return hosted.version();
    }

    /** It rises whenever a view changes with no move. */
    public int revision() {
        return details.revision();
    }

    /** The message about the game's tournament, or empty. */
    public String standings() {
        return standings;
    }

    /** What has been said after a line, and is for this viewer. Spectators get only reactions. */
    public List<ChatLine> chatFor(Optional<Seat> viewer, int after) {
        return after >= chat.size()
                ? List.of()
                : chat.stream()
                        .skip(after)
                        .filter(line -> !line.words().isEmpty() && (viewer.isPresent() || !line.isTyped()))
                        .toList();
    }

    public synchronized String viewFor(Optional<Seat> viewer) {
        return views.computeIfAbsent(viewer, first -> {
            View view = view(viewer);
            return Json.write(
                    addDetails(ViewJson.write(view, source.cache.at(hosted)), view),
                    USUAL_LENGTH + LENGTH_OF_A_SHOT * version());
        });
    }

    /** The message that brings a viewer from an earlier version to this one. It has every fact unless only shots were fired. */
    public synchronized String changesFor(Optional<Seat> viewer, int from, boolean withEveryFact) {
        boolean isShots = !withEveryFact && isOnlyShotsAfter(from);
        boolean isForAll = isShots && from == version() - 1 && hosted.setup().attribution() == Attribution.NAMED;
        if (isForAll && latestShots != null) {
            return latestShots;
        }
        View view = view(viewer);
        ObjectNode json =
                Json.object().put("version", version()).put("type", "game").put("from", from);
        if (isShots) {
            ViewJson.putTurn(json, view);
            putClock(json);
        } else {
            json.setAll(addDetails(ViewJson.facts(view, source.cache.at(hosted)), view));
        }
        json.set("shots", new EventJson(hosted.setup()).shots(view.events().after(from)));
        String message = Json.write(json, 256);
        if (isForAll) {
            latestShots = message;
        }
        return message;
    }

    private View view(Optional<Seat> viewer) {
        return viewer.map(hosted.game()::viewFor).orElseGet(hosted.game()::publicView);
    }

    private boolean isOnlyShotsAfter(int from) {
        return hosted.phase() == Phase.BATTLE
                && hosted.game().publicView().events().after(from).stream().allMatch(EventJson::isOnlyInShots);
    }

    private ObjectNode addDetails(ObjectNode json, View view) {
        StoredGame stored = source.stored;
        json.put("id", stored.id()).put("access", Json.word(stored.access()));
        json.put("claimSeconds", hosted.limits().patience().toSeconds());
        json.put("byInvitation", !stored.isBetweenStrangers()).put("rated", isRated());
        for (Seat seat : hosted.setup().seats()) {
            ViewJson.side(json, seat)
                    .put(
                            "connected",
                            !hosted.setup().player(seat).isHuman() || (details.connected() >> seat.index() & 1) != 0);
        }
        details.seats().forEach(seat -> putPlayer(ViewJson.side(json, seat.seat()), seat));
        if (view.phase() == Phase.BATTLE || view.phase() == Phase.OVER) {
            view.placed().forEach(owner -> putProof(ViewJson.side(json, owner), owner));
        }
        putClock(json);
        if (stored.previous().isPresent()) {
            json.put("isRematch", true);
        }
        if (details.rematch() != RematchState.NONE) {
            json.put("rematch", Rooms.rematchOf(stored.id())).put("rematchState", Json.word(details.rematch()));
        }
        stored.tournament().ifPresent(tournament -> json.put("tournament", tournament));
        source.journal.pairedIn().ifPresent(game -> json.put("pairedIn", game));
        return json;
    }

    /** Someone with no key can sit down in a rated game, which then is not. */
    private boolean isRated() {
        return details.seats().stream().anyMatch(seat -> seat.ratingChange().isPresent())
                || (source.stored.rated()
                        && details.seats().stream()
                                                .filter(seat -> seat.rating().isPresent())
                                                .count()
                                        + hosted.setup().openSeats().size()
                                == 2);
    }

    private static void putPlayer(ObjectNode side, StoredSeat seat) {
        side.put("player", seat.player());
        seat.rating()
                .ifPresent(before -> side.put("rating", Math.round(before.rating()))
                        .put("deviation", Math.round(before.deviation())));
        seat.ratingChange().ifPresent(change -> side.put("ratingChange", Math.round(change)));
        if (side.at("/out/reason").asText().equals(Json.word(Exit.ABANDONED))) {
            seat.withdrawal().ifPresent(how -> side.withObjectProperty("out").put("withdrawal", how));
        }
    }

    /** The rules may have mended the spelling of a name, so the fleet is taken from the game. */
    private void putProof(ObjectNode side, Seat owner) {
        String salt = source.journal.salt(owner);
        side.put(
                Commitment.FIELD,
                source.cache.commitment(
                        source.stored.id(),
                        owner,
                        salt,
                        () -> hosted.game().viewFor(owner).ownFleet().orElseThrow(),
                        hosted.setup().rules().cellNames()));
        if (hosted.phase() == Phase.OVER) {
            side.put("salt", salt);
        }
    }

    private void putClock(ObjectNode json) {
        if (!hosted.limits().hasClock()) {
            return;
        }
        ObjectNode clock = json.putObject("clock")
                .put("seconds", hosted.limits().turn().toSeconds())
                .put("placingSeconds", hosted.limits().placing().toSeconds());
        hosted.deadline(source.time)
                .ifPresent(deadline -> clock.put("millisLeft", Math.max(0, deadline - source.time.now())));
        if (!hosted.absent().isEmpty()) {
            hosted.absent().stream().map(Seat::index).forEach(clock.putArray("waitingFor")::add);
        }
    }
}

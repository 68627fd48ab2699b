package battleship.terminal.online;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import battleship.formats.json.Fields;
import battleship.formats.json.FleetJson;
import battleship.formats.json.Json;
import battleship.formats.json.MoveJson;
import battleship.formats.json.OddsJson;
import battleship.formats.json.ViewJson;
import battleship.formats.json.ViewReader;
import battleship.rules.Fleet;
import battleship.rules.Reason;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.View;
import battleship.rules.placing.Dock;
import battleship.rules.port.Hint;
import battleship.rules.port.Port;
import battleship.rules.text.Text;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;

/** A game on a server. Its view changes only on the screen's own thread: when it sends a move, or catches up. */
public final class RemoteGame implements Port {
    private final Session session;
    private final Api.Link link;
    private final Optional<String> token;
    private final Witness witness;
    private final Feed feed;
    private final List<String> invitation;
    private final Queue<String> arrived = new ConcurrentLinkedQueue<>();
    private final List<String> remarks = new ArrayList<>();
    private JsonNode json;
    private View view;
    private long seenAt = System.nanoTime();
    private List<String> shownNotices = List.of();

    RemoteGame(Session session, Api.Link link, Optional<String> token) {
        this.session = session;
        this.link = link;
        this.token = token;
        witness = new Witness(link.game());
        json = link.api().ask(link.path(""), token, Optional.empty());
        view = ViewReader.read(json);
        witness.see(view, json);
        invitation = view.phase() == Phase.WAITING && !json.has("isRematch") ? link.invitation() : List.of();
        feed = new Feed(
                link,
                token,
                text -> {
                    arrived.add(text);
                    session.signal();
                },
                session::signal);
    }

    public Api.Link link() {
        return link;
    }

    /** Takes in what has arrived, and says whether a screen would look different. */
    boolean catchUp() {
        int before = view.version();
        for (String text = arrived.poll(); text != null; text = arrived.poll()) {
            take(Json.readObject(text));
        }
        List<String> earlier = shownNotices;
        shownNotices = steadyNotices();
        return view.version() != before || !shownNotices.equals(earlier);
    }

    /** Whether the game is going on, and is not waiting for the person here. */
    public boolean isWaitingForOthers() {
        return view.phase() != Phase.OVER
                && view.you().filter(view.toMove()::contains).isEmpty();
    }

    @Override
    public List<Seat> seatsHere() {
        return view.you().stream().toList();
    }

    @Override
    public Verdict<View> send(Move move) {
        ObjectNode body = MoveJson.write(move, view.rules().labels()).put("version", view.version());
        String route = move instanceof Move.Fire ? "/shots" : move instanceof Move.Place ? "/fleet" : "/resign";
        return attempt(() -> take(link.api().insist(link.path(route), token, Optional.of(body))));
    }

    @Override
    public View viewFor(Seat seat) {
        return view;
    }

    /** Nobody else is at this screen, so there is nothing to keep from it. */
    @Override
    public View publicView() {
        return view;
    }

    @Override
    public Verdict<Hint> hint(Seat seat) {
        return attempt(() -> OddsJson.readHint(
                new Fields(link.api().ask(link.path("/hint"), token, Optional.empty())), seat, view.setup()));
    }

    @Override
    public Verdict<View> claim() {
        return attempt(() -> take(link.api().ask(link.path("/claim"), token, Optional.of(Json.object()))));
    }

    @Override
    public Verdict<Port> rematch() {
        return attempt(() ->
                session.enter(link.api(), link.api().insist(link.path("/rematch"), token, Optional.of(Json.object()))));
    }

    @Override
    public List<String> notices() {
        List<String> notices = new ArrayList<>(steadyNotices());
        if (json.path("clock").has("millisLeft")) {
            long left =
                    json.path("clock").path("millisLeft").asLong() - NANOSECONDS.toMillis(System.nanoTime() - seenAt);
            notices.add(Text.count(Math.max(0, left / 1000), "second") + " left. Whoever runs out of time is out.");
        }
        return notices;
    }

    void start() {
        shownNotices = steadyNotices();
        feed.start();
    }

    void stop() {
        feed.close();
    }

    void remark(String remark) {
        remarks.add(remark);
    }

    Verdict<Fleet> complete(Dock dock) {
        ObjectNode placed = Json.object()
                .set("ships", FleetJson.ships(dock.placed(), view.rules().labels()));
        return attempt(() -> new Fields(link.api().insist(link.path("/random-fleet"), token, Optional.of(placed))))
                .then(fleet -> FleetJson.readShips(fleet, "ships", view.setup()));
    }

    String record() {
        return link.api().text(link.path("/record"), token, Optional.empty());
    }

    private View take(JsonNode next) {
        if (next.path("version").asInt() > view.version()) {
            view = ViewReader.read(next);
            witness.see(view, next);
        }
        if (next.path("version").asInt() == view.version()) {
            json = next;
            seenAt = System.nanoTime();
        }
        return view;
    }

    private List<String> steadyNotices() {
        List<String> notices = new ArrayList<>(remarks);
        if (view.phase() == Phase.OVER) {
            if (!view.shots().isEmpty()) {
                notices.add(witness.verdict());
            }
            if (json.has("rematch")) {
                notices.add("A rematch has been offered.");
            }
            return notices;
        }
        if (view.phase() == Phase.WAITING) {
            notices.addAll(invitation);
        }
        for (Seat seat : view.playing()) {
            if (!view.you().equals(Optional.of(seat))
                    && !ViewJson.side(json, seat).path("connected").asBoolean()) {
                notices.add(view.setup().name(seat) + " is not connected.");
            }
        }
        if (feed.isLost()) {
            notices.add("The connection is lost. Trying again…");
        }
        return notices;
    }

    private static <T> Verdict<T> attempt(Supplier<T> request) {
        try {
            return Verdict.accept(request.get());
        } catch (Api.Declined declined) {
            return Verdict.refuse(Reason.NOT_NOW.because(String.valueOf(declined.getMessage())));
        }
    }
}

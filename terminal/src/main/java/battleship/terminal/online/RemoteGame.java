package battleship.terminal.online;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import battleship.formats.fairplay.FairPlay;
import battleship.formats.fairplay.FairPlayJson;
import battleship.formats.fairplay.ServerView;
import battleship.formats.fairplay.Terms;
import battleship.formats.input.BadInput;
import battleship.formats.json.Fields;
import battleship.formats.json.FleetJson;
import battleship.formats.json.Json;
import battleship.formats.json.MoveJson;
import battleship.formats.json.MoveRoute;
import battleship.formats.json.OddsJson;
import battleship.rules.Fleet;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.Player;
import battleship.rules.game.Sent;
import battleship.rules.game.View;
import battleship.rules.placing.Dock;
import battleship.rules.port.Hint;
import battleship.rules.port.Port;
import battleship.rules.words.Message;
import battleship.terminal.Attempt;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A game on a server. Its view changes only on the screen's own thread: when it sends a move, or catches up. */
public final class RemoteGame implements Port {
    private final Session session;
    private final Link link;
    private final Map<String, String> proof;
    private final LiveView live = new LiveView();
    private final GameChat chat;
    private final FairPlay check;
    private final Runnable keepNotes;
    private final Subscription subscription;
    private final List<Message> invitation;
    private final Queue<String> arrived = new ConcurrentLinkedQueue<>();
    private final List<Message> remarks = new ArrayList<>();
    private volatile Notices told;
    private final Terms terms;
    private List<Message> report;
    private long seenAt = System.nanoTime();
    private List<Message> shownNotices = List.of();
    private boolean clockStartedUnseen;

    RemoteGame(Session session, Link link, Optional<String> token, FairPlay check, Runnable keepNotes) {
        this.session = session;
        this.link = link;
        proof = Api.bearing(token);
        chat = new GameChat(link, proof);
        this.check = check;
        this.keepNotes = keepNotes;
        JsonNode json = link.api().insist(link.path(""), proof, Optional.empty());
        ServerView first = read(json);
        told = new Notices(first.view(), json);
        terms = first.terms();
        check.see(first);
        keepNotes.run();
        report = check.report();
        invitation = first.view().phase() == Phase.WAITING && !json.has("isRematch") && !isSearch()
                ? Link.invitation(link.api(), "/g/" + link.game())
                : List.of();
        subscription = new Subscription(
                link.api(),
                () -> link.path("/live?changes=true&version=" + live.version() + "&chat=" + chat.last()),
                proof,
                arrived::add,
                session.inbox());
    }

    public Link link() {
        return link;
    }

    /** Takes in what has arrived, and says whether a screen would look different. */
    boolean catchUp() {
        Notices before = told;
        boolean wasDue = !isWaitingForOthers();
        for (String text = arrived.poll(); text != null; text = arrived.poll()) {
            String message = text;
            ObjectNode json = understanding(() -> Json.readObject(message));
            switch (json.path("type").asText("game")) {
                case "game" -> take(live.after(json), check::see);
                case "chat" -> chat.hear(json);
                default -> {}
            }
        }
        if (!wasDue
                && !isWaitingForOthers()
                && view().setup().players().stream().filter(Player::isHuman).count() > 1) {
            session.ring();
        }
        clockStartedUnseen |= wasDue && !before.isClockRunning() && told.isClockRunning();
        List<Message> earlier = shownNotices;
        shownNotices = steadyNotices();
        return view().version() != before.view().version()
                || told.isClockRunning() != before.isClockRunning()
                || !shownNotices.equals(earlier);
    }

    /** For a screen that is not drawn again while its prompt waits: says, once, that the clock has started, and the chat. */
    List<Message> takeAlerts() {
        List<Message> said = chat.takeNew(view());
        List<Message> alerts = new ArrayList<>(isWaitingForOthers() || view().phase() == Phase.OVER ? List.of() : said);
        timeLeft().filter(left -> clockStartedUnseen).ifPresent(alerts::add);
        clockStartedUnseen = false;
        return alerts;
    }

    /** The answer to a line, if it is a command of the chat's. */
    Optional<List<Message>> chat(String typed) {
        return chat.run(typed, view());
    }

    public boolean isPaired() {
        return told.json().path("access").asText().equals("paired");
    }

    /** Whether it is a wait for a stranger, who has not come. */
    public boolean isSearch() {
        return isPaired() && !view().setup().openSeats().isEmpty();
    }

    /** The game in which a search has found its opponent, if that is another. */
    Optional<String> pairedIn() {
        return Optional.ofNullable(told.json().path("pairedIn").textValue()).filter(id -> id.matches("\\w+"));
    }

    /** Whether the game is going on, and is not waiting for the person here. */
    public boolean isWaitingForOthers() {
        return view().phase() != Phase.OVER
                && (isSearch() || view().you().filter(view().toMove()::contains).isEmpty());
    }

    @Override
    public List<Seat> seatsHere() {
        return view().you().stream().toList();
    }

    @Override
    public Verdict<View> send(Move move) {
        return Attempt.of(() -> play(move));
    }

    /** Throws the server's no, for a caller who tells one kind from another. It is safe to repeat. */
    public View play(Move move) {
        ObjectNode body = MoveJson.write(move, view().rules().cellNames()).put("version", view().version());
        String route = "/" + Json.word(MoveRoute.of(move).orElseThrow());
        Sent sent = new Sent(view().version(), move);
        check.sending(sent);
        keepNotes.run();
        return take(post(route, body, sent), answer -> check.accepted(sent, answer));
    }

    /** Asks for the game as it stands, without waiting for the server to tell. */
    public View refresh() {
        return take(link.api().ask(link.path(""), proof, Optional.empty()), check::see);
    }

    @Override
    public View viewFor(Seat own) {
        return view();
    }

    /** Nobody else is at this screen, so there is nothing to keep from it. */
    @Override
    public View publicView() {
        return view();
    }

    @Override
    public Verdict<Hint> hint(Seat own) {
        return Attempt.of(() -> OddsJson.readHint(
                new Fields(link.api().ask(link.path("/hint"), proof, Optional.empty())), own, view().setup()));
    }

    @Override
    public Verdict<View> claim() {
        return Attempt.of(() ->
                take(link.api().ask(link.path("/claim"), proof, Optional.of(Json.object())), check::see));
    }

    @Override
    public Verdict<Port> rematch() {
        return Attempt.of(() -> session.seats()
                .enterRematch(
                        link.api(),
                        link.api().insist(link.path("/rematch"), proof, Optional.of(Json.object())),
                        terms));
    }

    @Override
    public List<Message> notices() {
        List<Message> notices = new ArrayList<>(steadyNotices());
        timeLeft().ifPresent(notices::add);
        return notices;
    }

    Terms terms() {
        return terms;
    }

    void start() {
        shownNotices = steadyNotices();
        subscription.start();
    }

    void stop() {
        subscription.close();
    }

    void remark(Message remark) {
        remarks.add(remark);
    }

    Verdict<Fleet> complete(Dock dock) {
        ObjectNode placed = Json.object()
                .set("ships", FleetJson.ships(dock.placed(), view().rules().cellNames()));
        return Attempt.of(() -> new Fields(link.api().insist(link.path("/random-fleet"), proof, Optional.of(placed))))
                .then(fleet -> FleetJson.readShips(fleet, "ships", view().setup()));
    }

    String record() {
        return link.api().text(link.path("/record"), proof, Optional.empty());
    }

    Message wayBack() {
        return told.wayBack(link);
    }

    static ServerView read(JsonNode json) {
        return understanding(() -> FairPlayJson.readView(json));
    }

    private static <T> T understanding(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (BadInput unreadable) {
            throw new Api.Declined(
                    Api.NOT_UNDERSTOOD, Message.of("online.unreadable").with("fault", unreadable.sentence()));
        }
    }

    private JsonNode post(String route, ObjectNode body, Sent sent) {
        try {
            return link.api().insist(link.path(route), proof, Optional.of(body));
        } catch (Api.Declined declined) {
            if (!declined.isPassing()) {
                check.refused(sent);
            }
            throw declined;
        }
    }

    /** The check hears every view, but the screen never goes back to an older one. */
    private View take(JsonNode json, Consumer<ServerView> checking) {
        ServerView next = read(json);
        checking.accept(next);
        keepNotes.run();
        report = check.report();
        if (next.view().version() >= view().version()) {
            told = new Notices(next.view(), json);
            seenAt = System.nanoTime();
        }
        return view();
    }

    private View view() {
        return told.view();
    }

    private Optional<Message> timeLeft() {
        return told.timeLeft(NANOSECONDS.toMillis(System.nanoTime() - seenAt));
    }

    /** The notices that do not change by the second. */
    public List<Message> steadyNotices() {
        List<Message> notices = new ArrayList<>(remarks);
        notices.addAll(report);
        notices.addAll(told.rating().stream().toList());
        notices.addAll(chat.latest(view()));
        if (view().phase() == Phase.OVER) {
            told.rematch().ifPresent(notices::add);
            return notices;
        }
        if (view().phase() == Phase.WAITING) {
            notices.addAll(invitation);
        }
        if (!told.isClockRunning()) {
            told.clock().ifPresent(notices::add);
        }
        notices.addAll(told.absences());
        if (subscription.isLost()) {
            notices.add(told.isClockRunning() ? Message.of("online.lost-with-clock") : Message.of("online.lost"));
        }
        return notices;
    }
}

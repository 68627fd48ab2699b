package battleship.terminal.online;

import static java.util.function.Predicate.not;

import battleship.console.draw.Layout;
import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.formats.json.SetupJson;
import battleship.rules.Limit;
import battleship.rules.game.Player;
import battleship.rules.game.Setup;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** A tournament on a server. Its standings change only on the screen's own thread. */
public final class RemoteTournament {
    private final Account account;
    private final String id;
    private final Subscription subscription;
    private final AtomicReference<@Nullable String> arrived = new AtomicReference<>();
    private JsonNode standings;
    private Runnable onChange = () -> {};

    RemoteTournament(Account account, String id, Inbox inbox) {
        this.account = account;
        this.id = id;
        standings = account.api().get(path(""));
        subscription = new Subscription(account.api(), () -> path("/live"), Map.of(), arrived::set, inbox);
        subscription.start();
    }

    /** Makes one, with the body that the API takes, and gives its id. */
    public static String create(Account account, ObjectNode naming, ObjectNode body) {
        return account.api()
                .once("/api/tournaments", UUID.randomUUID().toString(), account.made(naming), body)
                .path("id")
                .asText()
                .replaceAll("\\W", "");
    }

    public void enter(ObjectNode naming) {
        account.made(naming);
        send("/enter");
    }

    /** Asks how it stands, without waiting for the server to tell. */
    public void refresh() {
        take(account.api().ask(path(""), Map.of(), Optional.empty()));
    }

    public boolean isOver() {
        return state().equals("over");
    }

    public boolean isEntered() {
        return own().filter(line -> !line.path("withdrawn").asBoolean()).isPresent();
    }

    /** Whether the organiser has taken this player out, for good. */
    boolean isRemoved() {
        return own().filter(line -> line.path("removed").asBoolean()).isPresent();
    }

    /** The game that is waiting for this player. */
    public Optional<Link> gameToPlay() {
        return own().filter(line -> line.path("results")
                        .path(line.path("results").size() - 1)
                        .asText()
                        .equals("playing"))
                .map(line -> new Link(account.api(), line.path("game").asText().replaceAll("\\W", "")));
    }

    public Setup setup() {
        ObjectNode json = standings.deepCopy();
        json.putArray("players")
                .add(Json.object().put("kind", Player.HUMAN))
                .add(Json.object().put("kind", Player.HUMAN));
        return SetupJson.read(new Fields(json));
    }

    public Message progress() {
        int round = standings.path("round").asInt();
        int rounds = standings.path("rounds").asInt();
        if (isOver()) {
            return Message.of("tournament.over");
        }
        if (round == 0) {
            return Message.of("tournament.waiting")
                    .with("count", standings.path("entrants").size());
        }
        return standings.path("betweenRounds").asBoolean()
                ? Message.of("tournament.between").with("round", round).with("rounds", rounds)
                : Message.of("tournament.round").with("round", round).with("rounds", rounds);
    }

    /** The leaders, and this player wherever they stand. */
    public List<String> table(int leaders) {
        List<JsonNode> lines = new ArrayList<>(
                standings.path("entrants").valueStream().limit(leaders).toList());
        own().filter(not(lines::contains)).ifPresent(lines::add);
        return lines.stream()
                .map(line -> Layout.padLeft(line.path("rank").asInt() + "", 3) + "  "
                        + Layout.padRight(name(line).text(), Limit.NAME_LENGTH)
                        + Layout.padLeft(points(line.path("points").asDouble()), 5)
                        + (own().equals(Optional.of(line)) ? "  ←" : ""))
                .toList();
    }

    JsonNode standings() {
        return standings;
    }

    String state() {
        return standings.path("state").asText();
    }

    boolean isOrganiser() {
        return account.id().equals(Optional.of(standings.path("organiser").asText()));
    }

    List<Message> invitation() {
        return Link.invitation(account.api(), "/t/" + id);
    }

    void send(String route) {
        take(account.api().insist(path(route), account.known(), Optional.of(Json.object())));
    }

    boolean catchUp() {
        String text = arrived.getAndSet(null);
        boolean hasChanged = text != null && take(Json.readObject(text));
        if (hasChanged) {
            onChange.run();
        }
        return hasChanged;
    }

    /** It is run when the server has told of a change, and replaces the last one. */
    void onChange(Runnable listener) {
        onChange = listener;
    }

    void stop() {
        subscription.close();
    }

    private boolean take(JsonNode next) {
        boolean isNewer =
                next.path("revision").asInt() > standings.path("revision").asInt();
        standings = isNewer ? next : standings;
        return isNewer;
    }

    private Optional<JsonNode> own() {
        return account.id()
                .flatMap(player -> standings
                        .path("entrants")
                        .valueStream()
                        .filter(line -> line.path("id").asText().equals(player))
                        .findFirst());
    }

    private static Message name(JsonNode line) {
        Message name = line.has("name")
                ? Message.verbatim(Text.shortened(line.path("name").asText()))
                : Message.of("player.forgotten");
        return line.path("withdrawn").asBoolean()
                ? Message.of("tournament.withdrawn").with("player", name)
                : name;
    }

    private static String points(double points) {
        return (long) points + (points % 1 == 0 ? "" : "½");
    }

    private String path(String route) {
        return "/api/tournaments/" + id + route;
    }
}

package battleship.terminal.online;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.formats.Sha256;
import battleship.formats.input.BadInput;
import battleship.formats.json.Json;
import battleship.rules.Verdict;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import battleship.terminal.Attempt;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;

/** Who this user is on one server: their player's key, and the server's password. Neither is sent anywhere else. */
public final class Account {
    private final SecretFiles files;
    private final Api api;
    private final Optional<Bot> bot;
    private final KeyRing keys;
    private final Optional<GuestSeats> guestSeats;
    private final List<Message> remarks = new ArrayList<>();
    private Optional<Profile> profile = Optional.empty();

    /** The player's id and key, and what the server has said of them. */
    record Profile(String id, String key, JsonNode json) {}

    private interface Saving {
        void run() throws IOException;
    }

    /** Each bot is a player of its own, known here by its name. The marked name says that it is a bot. */
    public record Bot(String name, String marked) {}

    Account(SecretFiles files, Records records, Api api, Optional<Bot> bot) {
        this.files = files;
        this.api = api;
        this.bot = bot;
        keys = new KeyRing(files, file("player-", bot.map(Bot::name).orElse("")));
        // Bots share a folder of seats, and none may take another's.
        guestSeats = bot.isPresent() ? Optional.empty() : Optional.of(new GuestSeats(files, records, api));
    }

    Api api() {
        return api;
    }

    /** A password that is given is kept for next time, once the server has taken it. */
    void unlock(Function<Message, Optional<String>> prompt, Optional<String> given) {
        Path file = file("password-", "");
        api.unlock(prompt, given, SecretFiles.read(file), taken -> keep(() -> files.write(file, taken)));
    }

    /** The header with the player's key, if this user has a player here. */
    Map<String, String> known() {
        if (profile.isEmpty()) {
            recognised().ifPresent(this::become);
        }
        return profile.map(player -> header(player.key)).orElse(Map.of());
    }

    /** Notes a seat that was taken without the key, for this user's player to adopt. */
    void holdAsAGuest(Ticket ticket) {
        guestSeats.ifPresent(seats -> seats.add(ticket));
    }

    /** Makes a seat this user's player's, now or once there is one, and gives the server's answer if it is. */
    Optional<ObjectNode> adoptSeat(Ticket ticket) {
        Map<String, String> player = known();
        Verdict<Optional<ObjectNode>> answer = Attempt.of(() -> guestSeats
                .filter(seats -> !player.isEmpty())
                .flatMap(seats -> seats.give(ticket.link(), ticket.token(), player)));
        if (player.isEmpty() || answer.refusal().isPresent()) {
            holdAsAGuest(ticket);
        }
        return answer.value().orElse(Optional.empty());
    }

    /** The same, after making a player if there is none. */
    Map<String, String> made(ObjectNode naming) {
        if (known().isEmpty()) {
            ObjectNode body = naming.deepCopy().retain("name").put("bot", bot.isPresent());
            String key = api.once("/api/players", UUID.randomUUID().toString(), Map.of(), body)
                    .path("key")
                    .asText();
            lookUp(key).ifPresent(this::become);
        }
        return known();
    }

    /** The body for joining with no key. The server marks a bot's name only if it is a player. */
    ObjectNode asAGuest(ObjectNode body) {
        return bot.map(own -> body.deepCopy().put("name", own.marked)).orElse(body);
    }

    /** Takes on the player of a private link. */
    public void adopt(String key) {
        Profile next = read(api.insist("/api/me", header(key), Optional.empty()), key);
        profile.or(this::recognised)
                .filter(earlier -> !earlier.id.equals(next.id))
                .ifPresent(earlier -> keep(() -> {
                    keys.use(earlier.key);
                    Path file = keys.putAway(Sha256.hex(earlier.id).substring(0, 8), api.address("/me#" + earlier.key));
                    remarks.add(Message.of("account.replaced").with("file", file.toString()));
                }));
        remarks.remove(Message.of("account.lost"));
        become(next);
    }

    public void rename(String name) {
        profile = Optional.of(read(
                api.insist(path("/name"), known(), Optional.of(Json.object().put("name", name))), player().key));
    }

    /** The request is kept first, because the old key ends even if the answer is lost. */
    public void replaceKey() throws IOException {
        Profile old = player();
        String secret = UUID.randomUUID().toString();
        files.write(keys.replacement(), String.join(" ", old.id, old.key, secret));
        become(new Profile(old.id, newKey(old.id, old.key, secret), old.json));
    }

    public void forget() throws IOException {
        api.delete(path(""), known());
        keys.forgetCurrent();
        profile = Optional.empty();
    }

    /** The record of a finished game, whoever played it. */
    public String record(Link link) {
        return api.text(link.path("/record"), Map.of(), Optional.empty());
    }

    public String privateLink() {
        return Link.addressForOthers(api).orElse(api.address("")) + "/me#" + player().key;
    }

    /** Every page of it, as one object. */
    public ObjectNode data() {
        ObjectNode all = page("/data");
        for (JsonNode next = all.remove("next"); next != null; ) {
            ObjectNode more = page("/data?after=" + URLEncoder.encode(next.asText(), UTF_8));
            more.path("games").forEach(all.withArrayProperty("games")::add);
            next = more.get("next");
        }
        return all;
    }

    /** Their name, ratings and record. */
    public List<Message> summary() {
        List<Message> lines = new ArrayList<>(List.of(Message.of("account.you")
                .with("name", Text.visible(player().json.path("name").asText()))));
        page("").path("ratings")
                .forEachEntry((preset, rating) -> lines.add(Message.of("account.rating")
                        .with("preset", Text.visible(preset))
                        .with("rating", Math.round(rating.path("rating").asDouble()))
                        .with("deviation", Math.round(rating.path("deviation").asDouble()))
                        .with("count", rating.path("games").asInt())));
        page("/history")
                .path("opponents")
                .forEach(opponent -> lines.add(Message.of("account.against")
                        .with(
                                "opponent",
                                Text.visible(opponent.path("name")
                                        .asText(opponent.path("level").asText())))
                        .with("wins", opponent.path("wins").asInt())
                        .with("losses", opponent.path("losses").asInt())
                        .with("draws", opponent.path("draws").asInt())));
        return lines;
    }

    /** What the user should know about their player, once. */
    public List<Message> takeRemarks() {
        List<Message> taken = List.copyOf(remarks);
        remarks.clear();
        return taken;
    }

    ObjectNode page(String route) {
        return api.insist(path(route), known(), Optional.empty());
    }

    Optional<String> id() {
        return known().isEmpty() ? Optional.empty() : profile.map(Profile::id);
    }

    private String path(String route) {
        return "/api/players/" + player().id + route;
    }

    private Profile player() {
        return id().flatMap(id -> profile)
                .orElseThrow(() -> new BadInput(Message.of("account.none").with("server", api.address(""))));
    }

    /** The player of the first key that the server knows. */
    private Optional<Profile> recognised() {
        Optional<String> current = keys.current();
        Optional<Profile> found = current.flatMap(this::lookUp)
                .or(this::afterALostAnswer)
                .or(() -> keys.earlier().stream()
                        .flatMap(key -> lookUp(key).stream())
                        .findFirst());
        remarks.remove(Message.of("account.lost"));
        if (found.isEmpty() && current.isPresent()) {
            remarks.add(Message.of("account.lost"));
        }
        return found;
    }

    private Optional<Profile> afterALostAnswer() {
        return SecretFiles.read(keys.replacement())
                .filter(request -> request.matches("\\w+ \\w+ [\\w-]+"))
                .map(request -> request.split(" ", -1))
                .flatMap(request -> unlessUnknown(() -> newKey(request[0], request[1], request[2])))
                .flatMap(this::lookUp);
    }

    private String newKey(String id, String old, String secret) {
        return api.once("/api/players/" + id + "/key", secret, header(old), Json.object())
                .path("key")
                .asText();
    }

    private Optional<Profile> lookUp(String key) {
        return key.matches("\\w+")
                ? unlessUnknown(() -> read(api.insist("/api/me", header(key), Optional.empty()), key))
                : Optional.empty();
    }

    private static <T> Optional<T> unlessUnknown(Supplier<T> request) {
        return Api.unless(no -> no.status() == 401 || no.status() == 404, request);
    }

    private static Map<String, String> header(String key) {
        return Map.of("Player-Key", key);
    }

    private static Profile read(JsonNode json, String key) {
        return new Profile(json.path("id").asText().replaceAll("\\W", ""), key, json);
    }

    private void become(Profile player) {
        profile = Optional.of(player);
        keep(() -> {
            keys.use(player.key);
            if (isReplacementDone(player)) {
                files.delete(keys.replacement());
            }
        });
        guestSeats.ifPresent(seats -> seats.giveAllTo(header(player.key)));
    }

    private boolean isReplacementDone(Profile player) {
        return SecretFiles.read(keys.replacement())
                .filter(request -> request.startsWith(player.id + " ") && !request.contains(player.key))
                .isPresent();
    }

    private void keep(Saving saving) {
        try {
            saving.run();
        } catch (IOException failure) {
            remarks.add(Message.of("account.not-saved").with("cause", BadInput.describe(failure)));
        }
    }

    private Path file(String kind, String whose) {
        return files.path(kind + Sha256.hex(api.address("") + "\n" + whose).substring(0, 24));
    }
}

package battleship.terminal.online;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.formats.Sha256;
import battleship.formats.input.BadInput;
import battleship.formats.json.Json;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** Who this user is on one server: their player's key, and the server's password. Neither is sent anywhere else. */
public final class Account {
    private final SecretFiles files;
    private final Api api;
    private final Optional<Bot> bot;
    private final Path keyFile;
    private final List<Message> remarks = new ArrayList<>();
    private Optional<Profile> profile = Optional.empty();

    /** The player's id and key, and what the server has said of them. */
    record Profile(String id, String key, JsonNode json) {}

    /** Each bot is a player of its own, known here by its name. The marked name says that it is a bot. */
    public record Bot(String name, String marked) {}

    Account(SecretFiles files, Api api, Optional<Bot> bot) {
        this.files = files;
        this.api = api;
        this.bot = bot;
        keyFile = file("player-", bot.map(Bot::name).orElse(""));
    }

    Api api() {
        return api;
    }

    /** A password that is given is kept for next time, once the server has taken it. */
    void unlock(Optional<String> given) {
        given.or(() -> read(file("password-", ""))).ifPresent(api::usePassword);
        given.ifPresent(password -> {
            api.insist("/api/password", Map.of(), Optional.of(Json.object().put("password", password)));
            keep(file("password-", ""), password);
        });
    }

    /** The header with the player's key, if this user has a player here. */
    Map<String, String> known() {
        profile = profile.or(() -> read(keyFile).flatMap(this::lookUp));
        return profile.map(player -> Map.of("Player-Key", player.key)).orElse(Map.of());
    }

    /** The same, after making a player if there is none. The first release's server has no players. */
    Map<String, String> made(ObjectNode naming) {
        if (known().isEmpty()) {
            ObjectNode body = naming.deepCopy().retain("name").put("bot", bot.isPresent());
            try {
                String key = api.once("/api/players", UUID.randomUUID().toString(), Map.of(), body)
                        .path("key")
                        .asText();
                lookUp(key).ifPresent(this::become);
            } catch (Api.Declined declined) {
                if (declined.status() != 404) {
                    throw declined;
                }
            }
        }
        return known();
    }

    /** The body for joining with no key. The server marks a bot's name only if it is a player. */
    ObjectNode asAGuest(ObjectNode body) {
        return bot.map(own -> body.deepCopy().put("name", own.marked)).orElse(body);
    }

    /** Takes on the player of a private link. */
    public void adopt(String key) {
        Map<String, String> before = known();
        Optional<Profile> earlier = profile;
        become(read(api.insist("/api/me", Map.of("Player-Key", key), Optional.empty()), key));
        if (!before.isEmpty() && !earlier.orElseThrow().id.equals(player().id)) {
            // Nothing is lost: the key of the player who was here before is kept beside the new one.
            Path spare = files.path(
                    keyFile.getFileName() + "-" + Sha256.hex(earlier.get().id).substring(0, 8));
            keep(spare, api.address("/me#" + earlier.get().key));
            remarks.add(Message.of("account.replaced").with("file", spare.toString()));
        }
    }

    public void rename(String name) {
        profile = Optional.of(read(
                api.insist(path("/name"), known(), Optional.of(Json.object().put("name", name))), player().key));
    }

    public void replaceKey() {
        Profile old = player();
        String key = api.once(path("/key"), UUID.randomUUID().toString(), known(), Json.object())
                .path("key")
                .asText();
        become(new Profile(old.id, key, old.json));
    }

    public void forget() throws IOException {
        api.delete(path(""), known());
        files.delete(keyFile);
        profile = Optional.empty();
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

    private Optional<Profile> lookUp(String key) {
        try {
            return key.matches("\\w+")
                    ? Optional.of(read(api.insist("/api/me", Map.of("Player-Key", key), Optional.empty()), key))
                    : Optional.empty();
        } catch (Api.Declined declined) {
            if (declined.status() != 401 && declined.status() != 404) {
                throw declined;
            }
            if (declined.status() == 401 && !remarks.contains(Message.of("account.lost"))) {
                remarks.add(Message.of("account.lost"));
            }
            return Optional.empty();
        }
    }

    private static Profile read(JsonNode json, String key) {
        return new Profile(json.path("id").asText().replaceAll("\\W", ""), key, json);
    }

    private void become(Profile player) {
        profile = Optional.of(player);
        keep(keyFile, player.key);
    }

    private void keep(Path file, String secret) {
        try {
            files.write(file, secret);
        } catch (IOException failure) {
            remarks.add(Message.of("account.not-saved").with("cause", BadInput.describe(failure)));
        }
    }

    private static Optional<String> read(Path file) {
        try {
            return Optional.of(Files.readString(file).strip());
        } catch (IOException none) {
            return Optional.empty();
        }
    }

    private Path file(String kind, String whose) {
        return files.path(kind + Sha256.hex(api.address("") + "\n" + whose).substring(0, 24));
    }
}

package battleship.server.players;

import battleship.formats.Sha256;
import battleship.rules.words.Message;
import battleship.server.games.Declined;
import battleship.server.games.Edits;
import battleship.server.games.Housekeeping;
import battleship.server.games.Identity;
import battleship.server.games.Secrets;
import battleship.server.store.AdminStore;
import battleship.server.store.Store;
import battleship.server.store.StoredPlayer;
import battleship.table.Time;
import java.security.SecureRandom;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes, recognises and forgets players. A key is stored only as its hash. */
public final class Players {
    private static final Logger LOG = LoggerFactory.getLogger(Players.class);

    private final Store store;
    private final Edits edits;
    private final Housekeeping housekeeping;
    private final Time time;

    public Players(Store store, Edits edits, Housekeeping housekeeping, Time time) {
        this.store = store;
        this.edits = edits;
        this.housekeeping = housekeeping;
        this.time = time;
    }

    /** The key follows from the idempotency key, so that it can be given again. */
    public Identity create(Optional<String> name, boolean isBot, Optional<String> idempotencyKey) {
        String key =
                idempotencyKey.map(secret -> Sha256.hex("player\n" + secret)).orElseGet(Secrets::next);
        String given = StoredPlayer.givenName(new SecureRandom());
        StoredPlayer player = new StoredPlayer(Secrets.id(), name.orElse(given), isBot, false, time.now());
        if (store.apply(store.players().create(player, Sha256.hex(key)))) {
            return new Identity(player, key);
        }
        Identity earlier = withKey(key);
        if (earlier.player().isBot() != isBot
                || !name.orElse(earlier.player().name()).equals(earlier.player().name())) {
            throw Declined.keyReused();
        }
        return earlier;
    }

    public StoredPlayer get(String id) {
        return Optional.of(id)
                .filter(Secrets::isId)
                .flatMap(store.players()::find)
                .orElseThrow(() -> new Declined(Declined.Cause.NOT_FOUND, Message.of("problem.no-such-player")));
    }

    /** Even one who is banned, since they may still have their data and be forgotten. */
    public Identity withKey(String key) {
        return find(key).orElseThrow(Players::wrongKey);
    }

    /** One player's own business needs that player's key. */
    public Identity owner(String id, String key) {
        StoredPlayer player = get(id);
        return find(key).filter(known -> known.id().equals(player.id())).orElseThrow(Players::wrongKey);
    }

    /** For games to come. */
    public StoredPlayer rename(Identity player, String name) {
        store.apply(store.players().rename(player.id(), name));
        return player.player().named(name);
    }

    /** With an idempotency key, the old key gets the same new one again: else a lost answer would lose the player. */
    public Identity replaceKey(String id, String old, Optional<String> idempotencyKey) {
        String key = idempotencyKey
                .map(secret -> Sha256.hex("next\n" + old + "\n" + secret))
                .orElseGet(Secrets::next);
        edits.replaceKey(get(id).id(), Sha256.hex(old), Sha256.hex(key));
        return owner(id, key);
    }

    public void forget(Identity player) {
        housekeeping.resignGamesOf(player.id());
        edits.forget(player.player());
        housekeeping.takeInEdits();
        LOG.info("A player has been forgotten");
    }

    /** The reporter is a player's id, or a seat's number. */
    public void report(String game, String player, String reporter, String name, String note) {
        store.apply(store.admin().add(new AdminStore.Report(game, player, reporter, name, note, time.now())));
        LOG.info("A player has been reported. See: battleship admin reports");
    }

    public Optional<Identity> find(String key) {
        return store.players().withKey(Sha256.hex(key)).map(player -> new Identity(player, key));
    }

    private static Declined wrongKey() {
        return new Declined(Declined.Cause.UNPROVEN, Message.of("problem.wrong-player-key"));
    }
}

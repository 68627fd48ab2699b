package battleship.server.games;

import battleship.formats.Sha256;
import battleship.server.store.Standing;
import battleship.server.store.Store;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The keys and tokens that this server's watchers came with. Whoever's is no longer good is expelled. */
public final class Proofs {
    private static final int NEVER = -1;

    private final Store store;
    private final Map<Watcher, Held> held = new ConcurrentHashMap<>();

    /** The hash of a game's token, or of a key, which has no game. */
    public record Proof(String game, String hash) {
        public static Proof ofToken(Room room, String token) {
            return new Proof(room.id(), Sha256.hex(token));
        }

        public static Proof ofKey(String key) {
            return new Proof("", Sha256.hex(key));
        }

        private boolean isKey() {
            return game.isEmpty();
        }
    }

    /** It was good when so many had been ended. */
    private record Held(Proof proof, int tokensEnded) {}

    public Proofs(Store store) {
        this.store = store;
    }

    /** It is looked at once more, since it may have ended while its watcher was connecting. */
    public void hold(Watcher watcher, Proof proof) {
        held.put(watcher, new Held(proof, NEVER));
    }

    public void release(Watcher watcher) {
        held.remove(watcher);
    }

    /** It asks the store nothing unless a watcher has come, or something may have ended. */
    public void check() {
        int ended = store.timesTokensEnded();
        Map<Watcher, Held> due = new HashMap<>();
        held.forEach((watcher, one) -> {
            if (one.tokensEnded != ended) {
                due.put(watcher, one);
            }
        });
        Map<Proof, Standing> standings =
                standingsOf(due.values().stream().map(Held::proof).toList());
        due.forEach((watcher, one) -> {
            Standing standing = standings.getOrDefault(one.proof, Standing.ENDED);
            if (standing == Standing.GOOD) {
                held.replace(watcher, one, new Held(one.proof, ended));
            } else if (held.remove(watcher, one)) {
                // A token is gone only with its game.
                watcher.expel(
                        one.proof.isKey() || standings.containsKey(one.proof)
                                ? Declined.noLongerGood(standing)
                                : Declined.noSuchGame());
            }
        });
    }

    private Map<Proof, Standing> standingsOf(List<Proof> proofs) {
        Map<Proof, Standing> standings = new HashMap<>();
        store.players()
                .standingsOf(
                        proofs.stream().filter(Proof::isKey).map(Proof::hash).toList())
                .forEach((hash, standing) -> standings.put(new Proof("", hash), standing));
        store.tokens()
                .withHashes(proofs.stream()
                        .filter(proof -> !proof.isKey())
                        .map(Proof::hash)
                        .toList())
                .forEach(token -> standings.put(new Proof(token.game(), token.hash()), token.standing()));
        return standings;
    }
}

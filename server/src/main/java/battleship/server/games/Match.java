package battleship.server.games;

import battleship.formats.Audit;
import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.formats.json.MoveJson;
import battleship.formats.json.SetupJson;
import battleship.rules.Fleet;
import battleship.rules.Seat;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.Setup;
import battleship.server.store.Standing;
import battleship.server.store.StoredGame;
import battleship.server.store.StoredMove;
import battleship.table.Crew;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/**
 * An online game at one version. It never changes.
 *
 * @param stored what was fixed when it was made
 * @param opening the setup before anyone joined
 * @param game the game now
 * @param moves the moves that led to it
 * @param tokenHashes by the seats that people have taken
 * @param seals by the owners of the fleets that are placed
 * @param since when the wait for the present turn, or for the fleets, began
 */
public record Match(
        StoredGame stored,
        Setup opening,
        Game game,
        List<Move> moves,
        Map<Seat, String> tokenHashes,
        Map<Seat, Seal> seals,
        long since) {
    /** A computer's turn is left to the server that played the move before it for this long. */
    private static final long HEAD_START_MILLIS = 2000;

    private static final int LEAST_SECONDS_TO_PLACE = 60;

    /** A fleet's commitment, and the salt that opens it. */
    record Seal(String commitment, String salt) {}

    /** A move, with the secret that is stored beside it. */
    record Entry(Move move, String secret) {
        static Entry of(Move move) {
            return new Entry(move, move instanceof Move.Place ? Secrets.next() : "");
        }

        static Entry joining(Seat seat, String name, String token) {
            return new Entry(new Move.Join(seat, name), Audit.sha256(token));
        }
    }

    static Match start(StoredGame stored, Setup setup) {
        return new Match(stored, setup, Game.start(setup), List.of(), Map.of(), Map.of(), stored.createdAt());
    }

    static Match load(StoredGame stored, List<StoredMove> moves) {
        return start(stored, SetupJson.read(new Fields(Json.readObject(stored.setup()))))
                .after(moves);
    }

    public String id() {
        return stored.id();
    }

    public int version() {
        return moves.size();
    }

    public Setup setup() {
        return game.setup();
    }

    public Seat seatOf(String token) {
        String hash = Audit.sha256(token);
        return tokenHashes.entrySet().stream()
                .filter(seat -> seat.getValue().equals(hash))
                .map(Map.Entry::getKey)
                .findAny()
                .orElseThrow(() -> new Problem(401, "That token is not for a seat in this game."));
    }

    Match after(List<StoredMove> later) {
        Match match = this;
        for (StoredMove move : later) {
            match = match.after(
                    new Entry(MoveJson.read(new Fields(Json.readObject(move.move())), opening), move.secret()),
                    move.madeAt());
        }
        return match;
    }

    /** Throws the refusal of a move that the rules do not allow. */
    Match after(Entry entry, long time) {
        Move move = entry.move();
        Game next = game.play(move).orElseThrow();
        List<Move> all = new ArrayList<>(moves.size() + 1);
        all.addAll(moves);
        all.add(move);
        boolean newWait = move instanceof Move.Fire
                || next.phase() != game.phase()
                || !next.turn().equals(game.turn());
        return new Match(
                stored,
                opening,
                next,
                all,
                move instanceof Move.Join ? with(tokenHashes, move.seat(), entry.secret()) : tokenHashes,
                move instanceof Move.Place ? with(seals, move.seat(), seal(next, entry)) : seals,
                newWait ? time : since);
    }

    StoredMove lastMove(Entry entry, long time) {
        return new StoredMove(
                version(),
                Json.write(MoveJson.write(entry.move(), opening.rules().labels())),
                entry.secret(),
                time);
    }

    /** The people whom the game is waiting for, once every seat is taken. */
    List<Seat> awaited() {
        List<Seat> due = game.phase() == Phase.PLACING
                ? game.publicView().toMove()
                : game.turn().stream().toList();
        return due.stream().filter(tokenHashes::containsKey).toList();
    }

    OptionalLong deadline() {
        if (stored.clockSeconds() == 0 || awaited().isEmpty()) {
            return OptionalLong.empty();
        }
        int seconds = game.phase() == Phase.PLACING
                ? Math.max(LEAST_SECONDS_TO_PLACE, stored.clockSeconds())
                : stored.clockSeconds();
        return OptionalLong.of(since + 1000L * seconds);
    }

    Standing standing() {
        return new Standing(
                game.phase(), Crew.due(game).isPresent() ? OptionalLong.of(since + HEAD_START_MILLIS) : deadline());
    }

    /** The rules may have mended the spelling of a name, so the fleet is taken from the game. */
    private Seal seal(Game placed, Entry entry) {
        Seat owner = entry.move().seat();
        Fleet fleet = placed.viewFor(owner).ownFleet().orElseThrow();
        return new Seal(
                Audit.commitment(
                        id(), owner, entry.secret(), fleet, opening.rules().labels()),
                entry.secret());
    }

    private static <T> Map<Seat, T> with(Map<Seat, T> bySeat, Seat seat, T value) {
        Map<Seat, T> more = new EnumMap<>(Seat.class);
        more.putAll(bySeat);
        more.put(seat, value);
        return more;
    }
}

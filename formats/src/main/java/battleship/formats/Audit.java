package battleship.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import battleship.rules.Fleet;
import battleship.rules.Labels;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Exit;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Shot;
import battleship.rules.game.View;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The proof that nobody moved a ship: see docs/api.md for the bytes that are hashed. */
public final class Audit {
    private Audit() {}

    public static String commitment(String game, Seat owner, String salt, Fleet fleet, Labels labels) {
        Stream<String> head = Stream.of(
                "battleship-fleet-1", game, owner == Seat.NOBODY ? "hidden" : Integer.toString(owner.index()), salt);
        return sha256(
                Stream.concat(head, FleetFile.print(fleet, labels).stream()).collect(joining("\n", "", "\n")));
    }

    /** Of the text in UTF-8, in lower-case hex. */
    public static String sha256(String text) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** Plays a finished game again with the fleets that it revealed, and says where it goes otherwise. */
    public static Optional<String> faultInAnswers(View end) {
        if (end.shots().isEmpty()) {
            return Optional.empty();
        }
        Verdict<Game> game = Verdict.accept(Game.start(end.setup()));
        for (Move move : moves(end)) {
            game = game.then(soFar -> soFar.play(move));
        }
        return game.match(
                replayed -> {
                    View truth = end.you().map(replayed::viewFor).orElseGet(replayed::publicView);
                    return IntStream.range(0, end.shots().size())
                            .filter(at -> !end.shots()
                                    .get(at)
                                    .hits()
                                    .equals(truth.shots().get(at).hits()))
                            .mapToObj(at -> "The answer to shot " + (at + 1) + " does not fit the fleets.")
                            .findFirst()
                            .or(() -> truth.ending().equals(end.ending())
                                    ? Optional.empty()
                                    : Optional.of("The result does not fit the shots."));
                },
                refusal -> Optional.of("The game breaks the rules. " + refusal.message()));
    }

    private static List<Move> moves(View end) {
        SortedMap<Integer, Move> numbered = new TreeMap<>();
        end.shots().stream()
                .collect(groupingBy(Shot::move))
                .forEach((move, volley) -> numbered.put(
                        move,
                        new Move.Fire(
                                volley.get(0).seat(),
                                volley.get(0).target(),
                                volley.stream().map(Shot::cell).toList())));
        end.departures().stream()
                .filter(departure -> departure.exit() != Exit.SUNK)
                .forEach(departure ->
                        numbered.put(departure.move(), new Move.Resign(departure.seat(), departure.exit())));
        List<Move> moves = new ArrayList<>();
        end.ending().orElseThrow().fleets().forEach((owner, fleet) -> moves.add(new Move.Place(owner, fleet)));
        moves.addAll(numbered.values());
        return moves;
    }
}

package battleship.formats.fairplay;

import battleship.formats.Commitment;
import battleship.rules.Fleet;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.ShipType;
import battleship.rules.game.Phase;
import battleship.rules.game.View;
import battleship.rules.words.Message;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Every commitment that a server has given in one game. A server may be upgraded mid-game, so a kind may come late. */
final class Commitments {
    /** Each says whether it came in time to bind the server: in the battle, before this player had fired. */
    final Map<FleetHash, Boolean> given = new LinkedHashMap<>();

    private final String game;

    Commitments(String game) {
        this.game = game;
    }

    /** A view is late when a newer one has overtaken it. */
    Optional<Fault> see(ServerView told, boolean isLate) {
        View view = told.view();
        if (told.commitments.stream().anyMatch(hash -> given.keySet().stream().anyMatch(hash::contradicts))) {
            return Optional.of(Fault.COMMITMENT_CHANGED);
        }
        boolean inTime = !isLate
                && view.phase() != Phase.OVER
                && view.you().filter(you -> view.tally(you).shots() > 0).isEmpty();
        told.commitments.forEach(hash -> given.putIfAbsent(hash, inTime));
        boolean areDue = view.phase() == Phase.BATTLE || !view.shots().isEmpty();
        if (areDue && !cover(view, told.commitments, List.of(Commitment.FIRST))) {
            return Optional.of(Fault.COMMITMENT_MISSING);
        }
        return view.phase() == Phase.OVER && !given.keySet().stream().allMatch(hash -> opens(told, hash))
                ? Optional.of(Fault.FLEET_MOVED)
                : Optional.empty();
    }

    /** What the commitments leave unproven at the end. */
    Optional<Message> doubt(View end) {
        List<FleetHash> inTime = given.entrySet().stream()
                .filter(Map.Entry::getValue)
                .map(Map.Entry::getKey)
                .toList();
        if (!cover(end, inTime, List.of(Commitment.values()))) {
            return Optional.of(Message.of("fair-play.commitments-late"));
        }
        return hasTwoReadings(end.rules()) && !cover(end, inTime, List.of(Commitment.SECOND))
                ? Optional.of(Message.of("fair-play.two-readings"))
                : Optional.empty();
    }

    /** Whether each fleet in the game has a commitment of one of these kinds. */
    private static boolean cover(View view, List<FleetHash> hashes, List<Commitment> kinds) {
        return view.scoreboard().trackings().keySet().stream()
                .allMatch(owner ->
                        hashes.stream().anyMatch(hash -> hash.owner() == owner && kinds.contains(hash.kind())));
    }

    private boolean opens(ServerView end, FleetHash hash) {
        Seat owner = hash.owner();
        Optional<Fleet> fleet = end.view().fleet(owner);
        String salt = end.salts.get(owner);
        return fleet.isPresent()
                && salt != null
                && hash.kind()
                        .of(game, owner, salt, fleet.get(), end.view().rules().cellNames())
                        .equals(hash.hash());
    }

    /** Whether one ship's name is another's and then cells, as with Tug and Tug B1. */
    private static boolean hasTwoReadings(Rules rules) {
        List<String> names = rules.shipTypes().stream().map(ShipType::name).toList();
        return names.stream()
                .anyMatch(start -> names.stream()
                        .filter(name -> name.startsWith(start + " "))
                        .map(name -> name.substring(start.length() + 1).split(" ", -1))
                        .anyMatch(rest -> Arrays.stream(rest)
                                .allMatch(word -> rules.cellNames().cell(word).isPresent())));
    }
}

package battleship.terminal.online;

import battleship.formats.Audit;
import battleship.formats.json.ViewJson;
import battleship.rules.Fleet;
import battleship.rules.Seat;
import battleship.rules.game.Phase;
import battleship.rules.game.Shot;
import battleship.rules.game.View;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Holds a server to what it said during a game: the same commitments, and the same answers. */
final class Witness {
    private final String game;
    private final Map<Seat, String> commitments = new EnumMap<>(Seat.class);
    private final Map<Seat, Fleet> ownFleet = new EnumMap<>(Seat.class);
    private List<Shot> shots = List.of();
    private Optional<String> fault = Optional.empty();
    private boolean sawTheBattle;

    Witness(String game) {
        this.game = game;
    }

    void see(View view, JsonNode json) {
        sawTheBattle |= view.phase() == Phase.BATTLE;
        if (view.shots().size() < shots.size()
                || !view.shots().subList(0, shots.size()).equals(shots)) {
            note("An earlier answer was changed.");
        }
        shots = view.shots();
        for (Seat owner : view.setup().owners()) {
            JsonNode side = ViewJson.side(json, owner);
            String commitment = side.path("commitment").asText();
            boolean isDue = view.scoreboard().trackings().containsKey(owner)
                    && (view.phase() == Phase.BATTLE || view.phase() == Phase.OVER);
            if (isDue
                    && !commitments.computeIfAbsent(owner, first -> commitment).equals(commitment)) {
                note("A commitment was changed.");
            }
            view.fleet(owner).ifPresent(fleet -> {
                if (!ownFleet.computeIfAbsent(owner, first -> fleet).equals(fleet)
                        || (view.phase() == Phase.OVER
                                && !Audit.commitment(
                                                game,
                                                owner,
                                                side.path("salt").asText(),
                                                fleet,
                                                view.rules().labels())
                                        .equals(commitment))) {
                    note("A fleet is not the one that was committed to.");
                }
            });
        }
        if (view.phase() == Phase.OVER) {
            Audit.faultInAnswers(view).ifPresent(this::note);
        }
    }

    /** For a game that is over. */
    String verdict() {
        return fault.map("The fair play check FAILED. "::concat)
                .orElse(
                        sawTheBattle
                                ? "Fair play checked: no ship moved, and every answer was true."
                                : "The fleets fit their commitments and every answer. This screen did not see the commitments before the end.");
    }

    private void note(String found) {
        fault = fault.or(() -> Optional.of(found));
    }
}

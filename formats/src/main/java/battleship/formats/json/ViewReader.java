package battleship.formats.json;

import static java.util.Comparator.comparingInt;

import battleship.rules.Answer;
import battleship.rules.Answers;
import battleship.rules.Fleet;
import battleship.rules.Result;
import battleship.rules.Seat;
import battleship.rules.game.Departure;
import battleship.rules.game.Ending;
import battleship.rules.game.Exit;
import battleship.rules.game.Hit;
import battleship.rules.game.Phase;
import battleship.rules.game.Scoreboard;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.rules.game.Shot;
import battleship.rules.game.Total;
import battleship.rules.game.View;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Reads what {@link ViewJson} writes. It may come from any server, so a view that no screen could draw is refused. */
public final class ViewReader {
    private final Setup setup;
    private final Map<Seat, Fields> sides = new EnumMap<>(Seat.class);

    private ViewReader(Fields view) {
        setup = SetupJson.read(view);
        List<Fields> players = view.objects("players", Message.of("expected.players"));
        setup.seats().forEach(seat -> sides.put(seat, players.get(seat.index())));
        if (setup.owners().contains(Seat.NOBODY)) {
            sides.put(Seat.NOBODY, view.object("hidden"));
        }
    }

    public static View read(JsonNode json) {
        Fields view = new Fields(json);
        View read = new ViewReader(view).view(view);
        if (read.turn().filter(turn -> read.targetAreas(turn).isEmpty()).isPresent()) {
            throw view.fault("turn", Message.of("field.nobody-to-fire-at"));
        }
        return read;
    }

    private View view(Fields view) {
        List<Shot> shots = shots(view);
        Phase phase = view.option("phase", Phase.WAITING);
        List<Seat> placed = new ArrayList<>();
        List<Departure> departures = new ArrayList<>();
        Map<Seat, Fleet> fleets = new TreeMap<>();
        sides.forEach((seat, side) -> {
            if (side.has("out")) {
                departures.add(new Departure(
                        seat,
                        side.object("out").option("reason", Exit.RESIGNED),
                        side.object("out").number("move")));
            }
            if (setup.owners().contains(seat)) {
                if (!side.get("fleet").isEmpty()) {
                    fleets.put(seat, side.accepted("fleet", FleetJson.readShips(side, "fleet", setup)));
                }
                // The flag counts only where nothing else shows a fleet, or a server could hide one from the check.
                if (fleets.containsKey(seat)
                        || ((phase == Phase.BATTLE || !shots.isEmpty()) && !side.has("out"))
                        || shots.stream().anyMatch(shot -> shot.reached().contains(seat))
                        || side.get("placed").asBoolean()) {
                    placed.add(seat);
                }
            }
        });
        departures.sort(comparingInt(Departure::move));
        Optional<Seat> you = MoveJson.readSeat(view, "you", setup);
        Optional<Seat> turn = MoveJson.readSeat(view, "turn", setup);
        Scoreboard scoreboard = Scoreboard.retold(setup, seats(view, "order"), placed, shots, List.copyOf(departures));
        if (turn.isPresent() != (phase == Phase.BATTLE)
                || (turn.isPresent() && !turn.equals(scoreboard.order().stream().findFirst()))) {
            throw view.fault("turn", Message.of("field.wrong-turn"));
        }
        return new View(
                view.number("version"),
                phase,
                turn,
                you,
                teamFleets(you, fleets),
                scoreboard,
                shots,
                phase == Phase.OVER
                        ? Optional.of(new Ending(MoveJson.readSeat(view, "winner", setup), fleets))
                        : Optional.empty());
    }

    private Map<Seat, Fleet> teamFleets(Optional<Seat> you, Map<Seat, Fleet> shown) {
        Map<Seat, Fleet> fleets = new TreeMap<>(shown);
        fleets.keySet().retainAll(you.map(setup.teams()::of).orElse(List.of()));
        return fleets;
    }

    /** Where volleys are answered by their totals, the last shot of each carries the total. */
    private List<Shot> shots(Fields view) {
        List<Shot> shots = new ArrayList<>();
        List<Shot> volley = setup.rules().answers() == Answers.TOTALS ? new ArrayList<>() : shots;
        for (Fields shot : view.objects("shots", Message.of("expected.shots"))) {
            volley.add(shot(shot));
            if (setup.rules().answers() == Answers.TOTALS && shot.has("total")) {
                shots.addAll(new Total(
                                List.copyOf(volley),
                                hits(shot.object("total"), volley.get(0).target()))
                        .told());
                volley.clear();
            }
        }
        if (setup.rules().answers() == Answers.TOTALS && !volley.isEmpty()) {
            throw view.fault("shots", Message.of("field.volley-without-total"));
        }
        return List.copyOf(shots);
    }

    private List<Hit> hits(Fields answered, Optional<Seat> target) {
        return answered.objects("hits", Message.of("expected.hits")).stream()
                .map(hit -> new Hit(
                        setup.seas() == Seas.SEPARATE
                                ? Optional.of(target.orElse(Seat.NOBODY))
                                : MoveJson.readSeat(hit, "owner", setup),
                        answer(hit)))
                .toList();
    }

    private Shot shot(Fields shot) {
        Optional<Seat> target = MoveJson.readSeat(shot, "target", setup);
        Seat only = target.orElse(Seat.NOBODY);
        List<Hit> hits = shot.has("hits")
                ? hits(shot, target)
                : answer(shot).equals(Answer.MISS) ? List.of() : List.of(new Hit(Optional.of(only), answer(shot)));
        List<Seat> reached = shot.has("reached") ? seats(shot, "reached") : List.of(only);
        if (!setup.owners().containsAll(reached)) {
            throw shot.fault("target", Message.of("field.no-such-fleet"));
        }
        return new Shot(
                shot.number("move"),
                MoveJson.readSeat(shot, "seat", setup)
                        .orElseThrow(() -> shot.fault("seat", Message.of("field.shot-without-seat"))),
                target,
                shot.accepted("cell", FleetJson.readCell(shot.text("cell"), setup)),
                reached,
                hits);
    }

    private static Answer answer(Fields answer) {
        return new Answer(
                answer.option("result", Result.MISS),
                answer.has("ship") ? Optional.of(Text.visible(answer.text("ship"))) : Optional.empty());
    }

    private List<Seat> seats(Fields fields, String key) {
        return fields.get(key)
                .valueStream()
                .map(index -> MoveJson.readSeat(new Fields(Json.object().set(key, index)), key, setup)
                        .orElseThrow(() ->
                                fields.fault(key, Message.of("field.not-seats").with("key", key))))
                .toList();
    }
}

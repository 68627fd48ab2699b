package battleship.formats.json;

import static java.util.Comparator.comparingInt;

import battleship.rules.Answer;
import battleship.rules.Answers;
import battleship.rules.Fleet;
import battleship.rules.Result;
import battleship.rules.Seat;
import battleship.rules.game.Announcement;
import battleship.rules.game.Ending;
import battleship.rules.game.Event;
import battleship.rules.game.Exit;
import battleship.rules.game.History;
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
        List<Event> events = new ArrayList<>(volleys(view));
        List<Seat> reached = events.stream()
                .flatMap(event -> event.announcements().stream())
                .flatMap(said -> said.reached().stream())
                .toList();
        Phase phase = view.option("phase", Phase.WAITING);
        Map<Seat, Fleet> fleets = new TreeMap<>();
        sides.forEach((seat, side) -> {
            if (side.has("out")) {
                Fields out = side.object("out");
                events.add(new Event.Left(out.number("move"), seat, out.option("reason", Exit.RESIGNED)));
            }
            if (setup.owners().contains(seat)) {
                if (!side.get("fleet").isEmpty()) {
                    fleets.put(seat, side.accepted("fleet", FleetJson.readShips(side, "fleet", setup)));
                }
                // The flag counts only where nothing else shows a fleet, or a server could hide one from the check.
                if (fleets.containsKey(seat)
                        || ((phase == Phase.BATTLE || !reached.isEmpty()) && !side.has("out"))
                        || reached.contains(seat)
                        || side.get("placed").asBoolean()) {
                    events.add(new Event.Placed(0, seat));
                }
            }
        });
        events.sort(comparingInt(Event::move));
        History history = History.EMPTY;
        for (Event event : events) {
            history = history.then(event);
        }
        Optional<Seat> you = MoveJson.readSeat(view, "you", setup);
        Optional<Seat> turn = MoveJson.readSeat(view, "turn", setup);
        Scoreboard scoreboard = Scoreboard.retold(setup, seats(view, "order"), events);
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
                history,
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
    private List<Event.Fired> volleys(Fields view) {
        List<Announcement> announcements = new ArrayList<>();
        List<Shot> unanswered = new ArrayList<>();
        for (Fields entry : view.objects("shots", Message.of("expected.shots"))) {
            Shot shot = shot(entry);
            if (setup.rules().answers() != Answers.TOTALS) {
                announcements.add(shot);
                continue;
            }
            unanswered.add(shot);
            if (entry.has("total")) {
                announcements.add(new Total(List.copyOf(unanswered), hits(entry.object("total"), shot.target())));
                unanswered.clear();
            }
        }
        if (!unanswered.isEmpty()) {
            throw view.fault("shots", Message.of("field.volley-without-total"));
        }
        Map<Integer, List<Announcement>> byMove = new TreeMap<>();
        announcements.forEach(said -> byMove.computeIfAbsent(said.shots().get(0).move(), move -> new ArrayList<>())
                .add(said));
        return byMove.values().stream().map(Event.Fired::of).toList();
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

package battleship.formats.json;

import battleship.rules.Answer;
import battleship.rules.Answers;
import battleship.rules.Cells;
import battleship.rules.Result;
import battleship.rules.Seat;
import battleship.rules.Weapon;
import battleship.rules.game.Announcement;
import battleship.rules.game.Event;
import battleship.rules.game.Exit;
import battleship.rules.game.History;
import battleship.rules.game.Hit;
import battleship.rules.game.Scan;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.rules.game.Shot;
import battleship.rules.game.Total;
import battleship.rules.game.Use;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Events to JSON and back, for every view, update and note. What happens to a seat once is written on its side of the
 * view. A turn becomes entries of {@code shots}, the one list that updates add to.
 */
public record EventJson(Setup setup) {

    /** The entries of {@code shots} for these events. */
    public ArrayNode shots(List<Event> events) {
        ArrayNode shots = JsonNodeFactory.instance.arrayNode();
        events.forEach(event -> event.turn().ifPresent(fired -> shots.addAll(entries(fired))));
        return shots;
    }

    /** Each of a weapon's entries says how it was aimed. A scan fires no shot, and has one entry for its answer. */
    private List<ObjectNode> entries(Event.Fired fired) {
        List<ObjectNode> entries = new ArrayList<>();
        fired.announcements().forEach(said -> entries.addAll(entries(said)));
        fired.use().ifPresent(use -> {
            fired.scan().ifPresent(scan -> entries.add(scanned(fired, use, scan)));
            for (ObjectNode entry : entries) {
                WeaponJson.putUse(entry, use)
                        .put("aim", setup.rules().cellNames().name(use.cell()));
            }
        });
        return entries;
    }

    private ObjectNode scanned(Event.Fired fired, Use use, Scan scan) {
        Shot aimed = new Shot(fired.move(), fired.seat(), fired.target(), use.cell(), List.of(), List.of());
        return entry(aimed, Json.object().put("result", Json.word(scan.echo())))
                .set(
                        "scanned",
                        FleetJson.cells(
                                scan.cells().stream().toList(), setup.rules().cellNames()));
    }

    /** An entry for each shot. The total of a volley comes with its last shot. */
    public List<ObjectNode> entries(Announcement said) {
        return said.match(shot -> List.of(answered(shot)), this::totalled);
    }

    /** Whether its entries in {@code shots} say all of it, so that an update can leave the players out. */
    public static boolean isOnlyInShots(Event event) {
        return onSide(event).isEmpty();
    }

    /** The fields that an event gives to its seat's side of a view. */
    static Optional<ObjectNode> onSide(Event event) {
        return event.match(
                joined -> Optional.of(Json.object().put("joinMove", joined.move())),
                placed -> Optional.of(Json.object().put("placed", true).put("placeMove", placed.move())),
                fired -> Optional.empty(),
                left -> Optional.of(Json.object()
                        .set(
                                "out",
                                Json.object()
                                        .put("reason", Json.word(left.exit()))
                                        .put("move", left.move()))));
    }

    /** The events of a view, in order. */
    History read(Fields view, boolean isBattle) {
        List<Event> events = new ArrayList<>(turns(view));
        List<Seat> reached = events.stream()
                .flatMap(event -> event.turn().stream())
                .flatMap(fired -> fired.reached().stream())
                .distinct()
                .toList();
        for (Seat seat : Seat.values()) {
            boolean isOwner = setup.owners().contains(seat);
            if (!isOwner && !setup.seats().contains(seat)) {
                continue;
            }
            Fields side = ViewReader.side(view, seat);
            if (side.has("joinMove") && seat != Seat.NOBODY) {
                insert(new Event.Joined(side.number("joinMove"), seat, side.text("name")), events);
            }
            // The flag counts only where nothing else shows a fleet, or a server could hide one from the check.
            boolean isShown = !side.get("fleet").isEmpty()
                    || reached.contains(seat)
                    || ((isBattle || !reached.isEmpty()) && !side.has("out"));
            if (isOwner && (isShown || side.get("placed").asBoolean())) {
                // The notes of release 1.1.0 have no number, which puts the event first.
                insert(new Event.Placed(side.get("placeMove").asInt(), seat), events);
            }
            if (side.has("out")) {
                Fields out = side.object("out");
                insert(new Event.Left(out.number("move"), seat, out.option("reason", Exit.RESIGNED)), events);
            }
        }
        return History.of(events);
    }

    private static void insert(Event event, List<Event> events) {
        events.add(
                (int) events.stream()
                        .takeWhile(other -> other.move() <= event.move())
                        .count(),
                event);
    }

    private ObjectNode answered(Shot shot) {
        ObjectNode json = entry(shot, answer(shot.answer()));
        return setup.seas() == Seas.SEPARATE ? json : json.set("hits", hits(shot.hits()));
    }

    private List<ObjectNode> totalled(Total total) {
        List<ObjectNode> shots =
                total.shots().stream().map(shot -> entry(shot, Json.object())).toList();
        ObjectNode told = shots.get(shots.size() - 1).putObject("total");
        told.set("cells", FleetJson.cells(total.cells(), setup.rules().cellNames()));
        told.set("hits", hits(total.hits()));
        return shots;
    }

    private ObjectNode entry(Shot shot, ObjectNode answer) {
        ObjectNode json = Json.object().put("seat", shot.seat().index());
        shot.target().ifPresent(target -> json.put("target", target.index()));
        json.put("cell", setup.rules().cellNames().name(shot.cell())).setAll(answer);
        json.put("move", shot.move());
        return setup.seas() == Seas.SEPARATE ? json : json.set("reached", MoveJson.seats(shot.reached()));
    }

    private static ArrayNode hits(List<Hit> hits) {
        ArrayNode entries = JsonNodeFactory.instance.arrayNode();
        for (Hit hit : hits) {
            ObjectNode entry = answer(hit.answer());
            hit.owner().flatMap(Seat::player).ifPresent(owner -> entry.put("owner", owner.index()));
            entries.add(entry);
        }
        return entries;
    }

    private static ObjectNode answer(Answer answer) {
        ObjectNode json = Json.object().put("result", Json.word(answer.result()));
        answer.ship().ifPresent(ship -> json.put("ship", ship));
        return json;
    }

    private List<Event.Fired> turns(Fields view) {
        List<List<Fields>> turns = new ArrayList<>();
        int move = 0;
        for (Fields entry : view.objects("shots", Message.of("expected.shots"))) {
            if (turns.isEmpty() || entry.number("move") != move) {
                turns.add(new ArrayList<>());
            }
            move = entry.number("move");
            turns.get(turns.size() - 1).add(entry);
        }
        return turns.stream().map(this::readTurn).toList();
    }

    private Event.Fired readTurn(List<Fields> entries) {
        Fields first = entries.get(0);
        Optional<Use> use = first.has("weapon")
                ? Optional.of(first.accepted(
                        "weapon",
                        FleetJson.readCell(first.text("aim"), setup)
                                .then(cell -> WeaponJson.readUse(first, cell, setup))))
                : Optional.empty();
        if (use.isPresent() && use.get().weapon().kind() == Weapon.Kind.SCAN) {
            Shot aimed = readShot(first.without("result"));
            Scan scan = new Scan(
                    aimed.target().orElse(Seat.NOBODY),
                    Cells.of(use.get().covered(setup.chart().cells())),
                    first.option("result", Scan.Echo.CONTACT));
            return new Event.Fired(aimed.move(), aimed.seat(), aimed.target(), List.of(), use, Optional.of(scan));
        }
        Event.Fired volley = Event.Fired.of(readAnnouncements(entries));
        return new Event.Fired(
                volley.move(), volley.seat(), volley.target(), volley.announcements(), use, Optional.empty());
    }

    private List<Announcement> readAnnouncements(List<Fields> entries) {
        List<Announcement> said = new ArrayList<>();
        List<Shot> unanswered = new ArrayList<>();
        for (Fields entry : entries) {
            Shot shot = readShot(entry);
            if (setup.rules().answers() == Answers.EACH_SHOT) {
                said.add(shot);
            } else {
                unanswered.add(shot);
                if (entry.has("total")) {
                    said.add(new Total(List.copyOf(unanswered), readHits(entry.object("total"), shot.target())));
                    unanswered.clear();
                }
            }
        }
        if (!unanswered.isEmpty()) {
            throw entries.get(0).fault("shots", Message.of("field.volley-without-total"));
        }
        return said;
    }

    private Shot readShot(Fields shot) {
        Optional<Seat> target = MoveJson.readSeat(shot, "target", setup);
        Seat only = target.orElse(Seat.NOBODY);
        Answer answer = readAnswer(shot);
        List<Hit> hits = shot.has("hits")
                ? readHits(shot, target)
                : answer.equals(Answer.MISS) ? List.of() : List.of(new Hit(Optional.of(only), answer));
        List<Seat> reached = shot.has("reached") ? MoveJson.readSeats(shot, "reached", setup) : List.of(only);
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

    private List<Hit> readHits(Fields answered, Optional<Seat> target) {
        return answered.objects("hits", Message.of("expected.hits")).stream()
                .map(hit -> new Hit(
                        setup.seas() == Seas.SEPARATE
                                ? Optional.of(target.orElse(Seat.NOBODY))
                                : MoveJson.readSeat(hit, "owner", setup),
                        readAnswer(hit)))
                .toList();
    }

    private static Answer readAnswer(Fields answer) {
        return new Answer(
                answer.option("result", Result.MISS),
                answer.has("ship") ? Optional.of(Text.visible(answer.text("ship"))) : Optional.empty());
    }
}

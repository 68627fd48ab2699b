package battleship.questions;

import battleship.formats.json.FleetJson;
import battleship.formats.json.Json;
import battleship.formats.json.MessageJson;
import battleship.formats.json.ViewJson;
import battleship.formats.json.WeaponJson;
import battleship.rules.Answers;
import battleship.rules.CellNames;
import battleship.rules.Contest;
import battleship.rules.Disclosure;
import battleship.rules.Fleet;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.game.Announcement;
import battleship.rules.game.AnswerWords;
import battleship.rules.game.Event;
import battleship.rules.game.Hit;
import battleship.rules.game.Mark;
import battleship.rules.game.Phase;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.rules.game.Shot;
import battleship.rules.game.TargetArea;
import battleship.rules.game.View;
import battleship.rules.presentation.Actions;
import battleship.rules.presentation.Damage;
import battleship.rules.presentation.Marks;
import battleship.rules.presentation.Names;
import battleship.rules.presentation.News;
import battleship.rules.presentation.Outcome;
import battleship.rules.presentation.Presentation;
import battleship.rules.presentation.Report;
import battleship.rules.presentation.Status;
import battleship.rules.presentation.Tallies;
import battleship.rules.presentation.TotalWords;
import battleship.rules.presentation.Voice;
import battleship.rules.words.Message;
import battleship.solver.review.SunkShips;
import battleship.table.LevelResult;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes a view with its presentation, which is all that the page needs to draw it. */
final class PresentationJson {
    private final List<JsonNode> log = new ArrayList<>();
    private @Nullable View logged;

    ObjectNode write(View view) {
        Presentation shown = new Presentation(view, SunkShips::proven);
        Setup setup = view.setup();
        News news = new News(view, Voice.COMPANION);
        ObjectNode json = ViewJson.write(view);
        putSeats(json, "toMove", view.toMove());
        putSeats(json, "opponents", shown.opponents());
        putStatus(json.putObject("status"), view);
        putActions(json.putObject("may"), shown.actions());
        LevelResult.of(view)
                .flatMap(LevelResult::nextToTry)
                .ifPresent(level -> json.put("nextLevel", level.toString()));
        news.recap().stream().map(PresentationJson::report).forEach(json.putArray("news")::add);
        json.putArray("log").addAll(log(view, news));
        for (Seat seat : setup.seats()) {
            ObjectNode side =
                    ViewJson.side(json, seat).put("shots", view.tally(seat).shots());
            putSeats(side, "allies", setup.teams().of(seat));
            if (view.phase() == Phase.OVER) {
                side.put("outcome", Json.word(Outcome.of(view, seat)));
            }
        }
        for (Seat owner : setup.owners()) {
            ObjectNode side = ViewJson.side(json, owner).set("board", board(shown, List.of(owner)));
            if (view.rules().disclosure() == Disclosure.UNTOLD) {
                shown.damage(owner).ifPresent(damage -> side.set("damage", MessageJson.write(damage)));
            }
            shown.out(owner).ifPresent(badge -> side.set("badge", MessageJson.write(badge)));
        }
        if (setup.seas() != Seas.SEPARATE) {
            json.set("sea", board(shown, shown.opponents()));
        }
        lastConcerned(view)
                .ifPresent(owner -> json.put(
                        "lastConcerned", owner.player().map(Seat::index).orElse(null)));
        if (view.phase() == Phase.OVER) {
            Iterator<JsonNode> entries = json.get("shots").iterator();
            for (Event.Fired fired : view.turns()) {
                fired.scan()
                        .ifPresent(scan -> ((ObjectNode) entries.next())
                                .set("said", MessageJson.write(scan.echo().word())));
                for (Announcement said : fired.announcements()) {
                    said.shots().forEach(shot -> putAnswer((ObjectNode) entries.next(), shot, said, view.rules()));
                }
            }
        }
        return json;
    }

    /** For a review: what was said to a shot, and the hits that count with it. A total's count with its last shot. */
    static void putAnswer(ObjectNode json, Shot shot, Announcement said, Rules rules) {
        json.set(
                "said",
                MessageJson.write(said.match(
                        own -> AnswerWords.of(own.answer()),
                        total -> Message.of("grades.in-volley")
                                .with(
                                        "answers",
                                        TotalWords.of(
                                                total.hits().stream()
                                                        .map(Hit::answer)
                                                        .toList(),
                                                rules)))));
        boolean isLast = said.shots().indexOf(shot) == said.shots().size() - 1;
        json.put("scored", isLast ? Math.min(said.hits().size(), said.shots().size()) : 0);
    }

    static ObjectNode marks(Marks marks, Rules rules) {
        CellNames labels = rules.cellNames();
        ObjectNode json = Json.object();
        ObjectNode marked = json.putObject("marks");
        ObjectNode volleys = json.putObject("volleys");
        marks.all().forEach((cell, mark) -> {
            if (mark != Mark.SHIP) {
                marked.put(labels.name(cell), Json.word(mark));
            }
            if (rules.answers() == Answers.TOTALS) {
                marks.volleyAt(cell)
                        .ifPresent(volley -> volleys.putObject(labels.name(cell))
                                .put("number", volley.number())
                                .put("hits", volley.hits()));
            }
        });
        json.set("wrecks", FleetJson.ships(new Fleet(marks.wrecks()), labels));
        json.set("afloat", FleetJson.ships(new Fleet(marks.afloat()), labels));
        ArrayNode contacts = json.putArray("contacts");
        marks.contacts()
                .forEach(scan ->
                        contacts.add(FleetJson.cells(scan.cells().stream().toList(), labels)));
        marks.latestUse()
                .ifPresent(use -> WeaponJson.putUse(json.putObject("latestUse"), use)
                        .put("kind", Json.word(use.weapon().kind()))
                        .put("cell", labels.name(use.cell())));
        return json.set("latest", FleetJson.cells(marks.latest(), labels));
    }

    /** A board that takes fire has the place of its front among the view's. Any other has the reason why not. */
    private static ObjectNode board(Presentation shown, List<Seat> owners) {
        View view = shown.view();
        ObjectNode json = marks(shown.marks(owners), view.rules())
                .put("mayPencil", shown.actions().mayPencil(owners));
        if (view.phase() == Phase.BATTLE) {
            shown.actions().aimAt(owners).match(area -> putAhead(json.putObject("ahead"), area), refusal -> json);
        }
        return shown.actions()
                .fireAt(owners)
                .match(
                        area -> json.put(
                                "front",
                                view.targetAreas(view.you().orElseThrow()).stream()
                                        .map(TargetArea::target)
                                        .toList()
                                        .indexOf(area.target())),
                        refusal -> json.<ObjectNode>set("refusal", MessageJson.write(refusal.sentence())));
    }

    private static ObjectNode putAhead(ObjectNode json, TargetArea area) {
        area.target().flatMap(Seat::player).ifPresent(target -> json.put("target", target.index()));
        return json.put("shots", area.volleySize());
    }

    /** Whose board shows the last volley: the one fleet that it reached, or else the one that it struck. */
    private static Optional<Seat> lastConcerned(View view) {
        List<Event.Fired> turns = view.turns();
        if (turns.isEmpty()) {
            return Optional.empty();
        }
        Event.Fired last = turns.get(turns.size() - 1);
        List<Seat> reached = last.reached();
        Set<Optional<Seat>> struck = new HashSet<>();
        last.hits().forEach(hit -> struck.add(hit.owner()));
        if (reached.size() == 1) {
            return Optional.of(reached.get(0));
        }
        return struck.size() == 1 ? struck.iterator().next() : Optional.empty();
    }

    static void putStatus(ObjectNode json, Status status) {
        json.put("mood", Json.word(status.mood())).set("headline", MessageJson.write(status.headline()));
        putMessages(json, "remarks", status.remarks());
    }

    private static void putStatus(ObjectNode json, View view) {
        putStatus(json, Status.of(view));
        if (view.rules().contest() == Contest.RACE && !view.turns().isEmpty()) {
            json.set(
                    "points",
                    MessageJson.write(
                            Message.of("status.points").with("scores", Tallies.points(view, Names.of(view)::brief))));
        }
    }

    private static void putActions(ObjectNode json, Actions actions) {
        json.put("move", actions.mayMove())
                .put("pickVolley", actions.picksAVolley())
                .put("haveHints", actions.mayHaveHints())
                .put("resign", actions.mayResign())
                .put("rematch", actions.rematch().refusal().isEmpty());
        putSeats(json, "claimFrom", actions.mayClaimFrom());
    }

    /** The lines of the last view are kept as text, so that a move in a long game words only its own. */
    private List<JsonNode> log(View view, News news) {
        int known = logged != null && continues(view, logged) ? logged.events().size() : 0;
        if (known == 0) {
            log.clear();
        }
        for (Event event : view.events().subList(known, view.events().size())) {
            news.of(event)
                    .ifPresent(report -> log.add(Json.written(Json.write(with(new Damage(view, event), report)))));
        }
        logged = view;
        return log;
    }

    private static boolean continues(View view, View earlier) {
        int known = earlier.events().size();
        return view.you().equals(earlier.you())
                && view.setup().equals(earlier.setup())
                && view.events().size() >= known
                && view.events().subList(0, known).equals(earlier.events());
    }

    private static ObjectNode with(Damage damage, Report report) {
        ObjectNode json = report(report);
        damage.taken().ifPresent(kind -> json.put("taken", Json.word(kind)));
        if (report.kind() == Report.Kind.SUNK) {
            putMessages(json, "sunk", damage.sunk());
            putMessages(json, "lost", damage.lost());
        }
        return json;
    }

    private static ObjectNode report(Report report) {
        ObjectNode json = Json.object()
                .put("move", report.move())
                .put("seat", report.seat().index())
                .put("kind", Json.word(report.kind()));
        putMessages(json, "wordings", report.wordings());
        return json;
    }

    static void putMessages(ObjectNode json, String name, List<Message> messages) {
        messages.stream().map(MessageJson::write).forEach(json.putArray(name)::add);
    }

    private static void putSeats(ObjectNode json, String name, List<Seat> seats) {
        seats.stream().flatMap(seat -> seat.player().stream()).map(Seat::index).forEach(json.putArray(name)::add);
    }
}

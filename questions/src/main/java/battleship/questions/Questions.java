package battleship.questions;

import battleship.formats.input.BadInput;
import battleship.formats.json.ChartJson;
import battleship.formats.json.Fields;
import battleship.formats.json.FleetJson;
import battleship.formats.json.Json;
import battleship.formats.json.MessageJson;
import battleship.formats.json.MoveJson;
import battleship.formats.json.SetupJson;
import battleship.formats.json.ViewReader;
import battleship.formats.record.GameRecord;
import battleship.requests.GameOptions;
import battleship.requests.ReviewJson;
import battleship.requests.SolverAnswers;
import battleship.rules.Cell;
import battleship.rules.Reason;
import battleship.rules.RefusedException;
import battleship.rules.Seat;
import battleship.rules.Shape;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.Setup;
import battleship.rules.game.Shot;
import battleship.rules.game.View;
import battleship.rules.placing.Dock;
import battleship.rules.presentation.Marks;
import battleship.rules.presentation.Presentation;
import battleship.rules.presentation.Primer;
import battleship.rules.words.Message;
import battleship.solver.review.Grade;
import battleship.solver.review.Review;
import battleship.solver.review.SunkShips;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All that the page can ask of the game. It is compiled for the browser, and runs there in a worker. */
public final class Questions {
    private final PageGames games = new PageGames();
    private final PaperJson paper = new PaperJson();
    private final ServerCheck check = new ServerCheck();
    private String lastText = "";
    private @Nullable GameRecord lastRecord;

    /** Gives {@code {"answer": …}}, or {@code {"problem": …}} with a message's key and arguments. */
    public String answer(String question, String json) {
        ObjectNode reply = Json.object();
        try {
            reply.set("answer", answer(question, new Fields(Json.readObject(json))));
        } catch (RefusedException refused) {
            reply.set(
                    "problem",
                    MessageJson.write(refused.refusal().sentence())
                            .put("reason", Json.word(refused.refusal().reason())));
        } catch (BadInput bad) {
            reply.set("problem", MessageJson.write(bad.sentence()));
        }
        if (question.equals("odds") && reply.get("problem") instanceof ObjectNode problem) {
            firstImpossible(problem).ifPresent(shot -> problem.put("shot", shot));
        }
        return Json.write(reply);
    }

    private ObjectNode answer(String question, Fields body) {
        return switch (question) {
            case "offerings" -> PageOfferings.write();
            case "chart" -> chart(body.has("view") ? SetupJson.read(body.object("view")) : playable(body));
            case "odds" -> SolverAnswers.odds(SolverAnswers.log(body));
            case "paper" -> paper.write(GameOptions.rules(body), body.texts("shots"));
            case "aims" -> WeaponAims.write(GameOptions.rules(body), body.text("weapon"));
            case "turns" -> turns(dock(body, "others"), body);
            case "freeCells" -> freeCells(dock(body, "others"));
            case "checkShips" ->
                Json.object().put("placed", dock(body, "ships").placed().ships().size());
            case "randomFleet" -> SolverAnswers.randomFleet(dock(body, "ships"));
            case "hint" -> SolverAnswers.hint(ViewReader.read(body.get("view")));
            case "review" -> SolverAnswers.review(finished(body).games());
            case "boardBefore" -> boardBefore(finished(body), body.number("move"));
            case "retake" -> retake(finished(body), body);
            case "dailySummary" -> DailyAnswers.summary(body);
            case "dailyCalendar" -> DailyAnswers.calendar(body);
            case "par" -> DailyAnswers.par(body);
            case "dailyResult" -> DailyAnswers.result(finished(body), body);
            case "start" -> games.start(body);
            case "play" -> games.play(body);
            case "check" -> check.note(body);
            default -> throw new IllegalArgumentException(question);
        };
    }

    private static ObjectNode chart(Setup setup) {
        ObjectNode json = ChartJson.write(setup);
        PresentationJson.putMessages(json, "primer", Primer.of(setup));
        return json;
    }

    private static Setup playable(Fields options) {
        Setup setup = GameOptions.local(options);
        GameOptions.requireFit(setup.rules());
        return setup;
    }

    private static Dock dock(Fields body, String ships) {
        Setup setup = SetupJson.read(body.object("view"));
        return SolverAnswers.dock(
                body,
                ships,
                MoveJson.readSeat(body.object("view"), "you", setup).orElseThrow(),
                setup);
    }

    /** Every place for a ship in the shape that it has now, however else it could be bent. */
    private static ObjectNode turns(Dock dock, Fields body) {
        Shape shape = new Shape(
                FleetJson.readCells(body, SetupJson.read(body.object("view"))).orElseThrow());
        ObjectNode json = Json.object();
        ArrayNode placements = json.putArray("placements");
        for (Ship ship : new ShipType(body.text("name"), shape).placements(dock.freeCells())) {
            placements.add(FleetJson.cells(ship.cells(), dock.rules().cellNames()));
        }
        return json;
    }

    private static ObjectNode freeCells(Dock dock) {
        return Json.object()
                .set(
                        "cells",
                        FleetJson.cells(
                                dock.freeCells().stream().toList(), dock.rules().cellNames()));
    }

    /** What the table knew of the waters that a turn went to. */
    private static ObjectNode boardBefore(GameRecord record, int move) {
        View then = record.games().get(move - 1).publicView();
        Move.Fire fire =
                record.last().publicView().turns().get(then.turns().size()).fire();
        List<Seat> owners = then.meant(fire).orElseThrow().owners();
        Marks marks = new Presentation(then, SunkShips::proven).marks(owners);
        ObjectNode json = PresentationJson.marks(marks, then.rules());
        json.putArray("latest");
        return json;
    }

    /** Grades another cell in place of one shot of a finished game, and says what it would have hit. */
    private static ObjectNode retake(GameRecord record, Fields body) {
        Setup setup = record.last().setup();
        Cell cell = FleetJson.readCell(body.text("cell"), setup).orElseThrow();
        List<Shot> shots = record.last().publicView().shots();
        Shot shot = shots.get(body.number("shot"));
        Game before = record.games().get(shot.move() - 1);
        List<Cell> volley = shots.stream()
                .filter(other -> other.move() == shot.move())
                .map(other -> other.equals(shot) ? cell : other.cell())
                .toList();
        Game after =
                before.play(new Move.Fire(shot.seat(), shot.target(), volley)).orElseThrow();
        Grade grade = Review.ofLastVolley(after.publicView(), before.publicView())
                .grades()
                .get(volley.indexOf(cell));
        ObjectNode json = ReviewJson.shot(grade, setup.rules().cellNames());
        PresentationJson.putAnswer(json, grade.shot(), grade.answered(), setup.rules());
        return json;
    }

    /** A review asks about the same record at each step. */
    private GameRecord finished(Fields body) {
        if (lastRecord == null || !lastText.equals(body.text("record"))) {
            lastRecord = GameRecord.read(body.text("record"));
            lastText = body.text("record");
        }
        if (lastRecord.last().phase() != Phase.OVER) {
            throw new RefusedException(Reason.NOT_NOW.because(Message.of("problem.review-too-early")));
        }
        return lastRecord;
    }

    /** The entry that cannot be read, or else the one that the count found no layout for. */
    private static Optional<Integer> firstImpossible(JsonNode problem) {
        JsonNode arguments = problem.path("arguments");
        return Optional.ofNullable(arguments.get(arguments.has("line") ? "line" : "number"))
                .map(number -> number.asInt() - 1);
    }
}

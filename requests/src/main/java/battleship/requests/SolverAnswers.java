package battleship.requests;

import battleship.formats.json.Fields;
import battleship.formats.json.FleetJson;
import battleship.formats.json.Json;
import battleship.formats.json.MessageJson;
import battleship.formats.json.OddsJson;
import battleship.formats.json.RulesJson;
import battleship.formats.shots.ShotLogFile;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Reason;
import battleship.rules.RefusedException;
import battleship.rules.Seat;
import battleship.rules.game.Game;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.rules.notation.RuleBook;
import battleship.rules.notation.ShotLog;
import battleship.rules.placing.Dock;
import battleship.rules.port.Hint;
import battleship.rules.presentation.UseWords;
import battleship.rules.words.Message;
import battleship.solver.odds.Oddsmaker;
import battleship.solver.placing.Layouts;
import battleship.solver.play.Level;
import battleship.solver.review.Hints;
import battleship.solver.review.PaperOdds;
import battleship.solver.review.Review;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.List;

/** Random fleets, odds, hints and reviews. */
public final class SolverAnswers {
    private SolverAnswers() {}

    /** The presets and the levels. */
    public static ObjectNode offerings() {
        ObjectNode json = Json.object();
        ArrayNode presets = json.putArray("presets");
        for (Preset preset : Preset.values()) {
            MessageJson.put(presets.addObject(), "summary", RuleBook.summary(preset.rules()))
                    .set("rules", RulesJson.write(preset.rules()));
        }
        Arrays.stream(Level.values()).map(Level::toString).forEach(json.putArray("levels")::add);
        return json;
    }

    /** A dock with the ships of a list, if the body has one, or the refusal of the first that cannot lie there. */
    public static Dock dock(Fields body, String list, Seat seat, Setup setup) {
        if (!setup.owners().contains(seat)) {
            throw new RefusedException(Reason.NOT_NOW.because(Message.of("problem.no-fleet")));
        }
        return body.has(list)
                ? FleetJson.readShips(body, list, setup)
                        .then(placed -> setup.dock(seat).placeAll(placed.ships()))
                        .orElseThrow()
                : setup.dock(seat);
    }

    public static ObjectNode randomFleet(Dock dock) {
        Fleet fleet = new Layouts(dock).next(new SecureRandom()).orElseThrow();
        return Json.object().set("ships", FleetJson.ships(fleet, dock.rules().cellNames()));
    }

    public static ObjectNode hint(View view) {
        Hint hint = Hints.of(view).orElseThrow();
        ObjectNode json = OddsJson.write(hint, view.rules().cellNames());
        hint.fire().use().ifPresent(use -> json.set("useMessage", MessageJson.write(UseWords.of(use, view.rules()))));
        return json.put("version", view.version());
    }

    public static ShotLog log(Fields body) {
        return ShotLogFile.list(body.has("shots") ? body.texts("shots") : List.of(), GameOptions.rules(body))
                .orElseThrow();
    }

    public static ObjectNode odds(ShotLog log) {
        PaperOdds odds = PaperOdds.of(log, Oddsmaker.Patience.USUAL).orElseThrow();
        ObjectNode json =
                OddsJson.write(log.rules(), odds.odds().layouts(), odds.odds().cells(), odds.heat());
        if (!log.skipped().isEmpty()) {
            log.skipped().stream().map(Message::english).forEach(json.putArray("skipped")::add);
        }
        return json;
    }

    /** From a finished game before its first move, and after each. */
    public static ObjectNode review(List<Game> games) {
        return ReviewJson.write(reviewOf(games), games.get(games.size() - 1).publicView());
    }

    public static Review reviewOf(List<Game> games) {
        return Review.of(
                games.get(games.size() - 1).publicView(),
                version -> games.get(version).publicView());
    }
}

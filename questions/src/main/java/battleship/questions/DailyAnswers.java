package battleship.questions;

import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.formats.json.MessageJson;
import battleship.formats.record.GameRecord;
import battleship.formats.record.RecordLines;
import battleship.rules.daily.Daily;
import battleship.rules.daily.DailyLog;
import battleship.rules.daily.DailyResult;
import battleship.rules.game.View;
import battleship.table.Par;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/** What the page asks about the daily hunt. It brings the day from its clock, and the log from its storage. */
final class DailyAnswers {
    private DailyAnswers() {}

    static String newRecord(Fields question) {
        Daily daily = daily(question);
        return RecordLines.of(daily.setup(), List.of(daily.opening()));
    }

    /** Gives a hunt's view its line for the log. */
    static ObjectNode add(ObjectNode json, View view) {
        Daily.of(view.rules()).ifPresent(daily -> json.putObject("daily").put("line", DailyLog.lineFor(daily, view)));
        return json;
    }

    static ObjectNode summary(Fields question) {
        return MessageJson.write(log(question).summary(daily(question)));
    }

    static ObjectNode par(Fields question) {
        return Json.object().put("par", Par.of(daily(question)));
    }

    static ObjectNode result(GameRecord finished, Fields question) {
        View end = finished.last().publicView();
        Daily daily = Daily.of(end.rules()).orElseThrow();
        ObjectNode json = Json.object();
        DailyResult.of(daily, end, question.number("par"), log(question)).lines().stream()
                .map(MessageJson::write)
                .forEach(json.putArray("lines")::add);
        return json;
    }

    private static Daily daily(Fields question) {
        return Daily.namedIn(question.text("day")).findAny().orElseThrow();
    }

    private static DailyLog log(Fields question) {
        return new DailyLog(question.texts("log"));
    }
}
